#include "experiments/team/search.hpp"

#include <algorithm>
#include <csignal>
#include <set>

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "core/interruption.hpp"
#include "experiments/team/archive.hpp"
#include "experiments/team/features.hpp"
#include "experiments/team/solo.hpp"
#include "tests/experiments/dice_arena.hpp"

namespace troupe {
namespace {

using doctest::Contains;

struct Bench {
    Arena arena = testing::dice_arena();
    TeamConfig config{.game = "dice",
                      .levels = {"0"},
                      .games = 4,
                      .features = {{"kills"}},
                      .search = {Algorithm::map_elites, 5, 300}};
    std::vector<std::string> warnings;
    Watcher watcher{.warn = [this](const std::string& warning) { warnings.push_back(warning); }};

    Team search(int threads = 1) {
        Executor executor(threads);
        return search_team(config, {&arena, 1}, {{"", "rules"}, {{"", "tiles"}}}, executor, watcher);
    }

    void spoil(const std::function<void(Episode&)>& change) {
        arena.play = [change, play = arena.play](const Player& player, Seed seed) {
            Episode episode = play(player, seed);
            change(episode);
            return episode;
        };
    }
};

TEST_CASE_FIXTURE(Bench, "the search fills the map with the fastest, or with the slowest") {
    config.features = {{"kills", 0, 8, 4}};
    const Team fast = search();
    CHECK(fast.finished);
    CHECK(fast.games_played == 4 * (2 + 5 + 300));
    REQUIRE(fast.elites.size() == 4);
    for (const Elite& elite : fast.elites) {
        CHECK(elite.features == std::vector{elite.stats[1].mean});
        CHECK(elite.features[0] == doctest::Approx(8 * elite.genome[1]));
        CHECK(elite.cell == qd::Cell{qd::cell_of(axis_of(config.features[0]), elite.features[0])});
        CHECK(elite.fitness < 65);
        CHECK(elite.objective == -elite.fitness);
        CHECK(elite.heat_maps.at(0).at(0) == 1);
    }

    config.fitness = Fitness::slow;
    for (const Elite& elite : search().elites) CHECK(elite.objective > 135);
}

TEST_CASE_FIXTURE(Bench, "the archive depends on the seed, and not on the threads") {
    SUBCASE("published") {}
    SUBCASE("auto") { config.search = {.budget = 800}; }
    const Team team = search(1);
    CHECK(parse_archive("", archive_json(team)).elites == team.elites);
    CHECK(archive_json(search(2)) == archive_json(team));
    CHECK(archive_json(search(8)) == archive_json(team));
    config.seed = 2;
    CHECK(search().elites != team.elites);
}

TEST_CASE_FIXTURE(Bench, "what the config leaves open is recorded, and gives the same team again") {
    const Team team = search();
    CHECK(team.config.behaviours == std::vector<std::string>{"haste", "rage"});
    CHECK(team.config.features == std::vector<Feature>{{"kills", 0, 10, 1}});
    CHECK(warnings.empty());
    config = team.config;
    CHECK(search() == team);
}

TEST_CASE_FIXTURE(Bench, "a behaviour without a goal may be enabled, with a warning") {
    config.behaviours = {"rage", "greed"};
    const Team team = search();
    CHECK(team.elites.back().features[0] == doctest::Approx(8 * team.elites.back().genome[0]));
    CHECK(warnings == std::vector<std::string>{"the behaviour 'greed' has nothing to want in this game"});
}

TEST_CASE_FIXTURE(Bench, "an interrupted search gives a valid archive of its finished candidates") {
    handle_interruptions();
    for (const std::uint64_t games_before : {1, 10, 102}) {
        const GentleInterruption gentle;
        watcher.progress = [games_before](std::uint64_t games, std::uint64_t) {
            if (games == games_before) std::raise(SIGINT);
        };
        const Team team = search();
        CHECK(!team.finished);
        CHECK(team.games_played == games_before / 4 * 4);
        CHECK(team.elites.empty() == (games_before < 4));
        CHECK(parse_archive("", archive_json(team)) == team);
    }
}

TEST_CASE_FIXTURE(Bench, "a game that meets a limit warns once, and one that breaks stops the search") {
    spoil([](Episode& episode) { episode.mishap = {"too many sprites"}; });
    CHECK(search(2).finished);
    CHECK(warnings == std::vector<std::string>{"too many sprites"});

    spoil([](Episode& episode) { episode.statistics[2] = std::nan(""); });
    CHECK_THROWS_WITH_AS(search(2), Contains("game 0 of candidate 0 ended with score = nan"), InputError);

    spoil([](Episode& episode) { episode.mishap = {"no such exit", true}; });
    CHECK_THROWS_WITH_AS(search(2), "no such exit", InputError);
}

TEST_CASE_FIXTURE(Bench, "the history has the team's size, coverage and QD score as the games go by") {
    config.features = {{"kills", 0, 8, 4}};
    const Team team = search();
    double score = 0;
    for (const Elite& elite : team.elites) score += 200 - elite.fitness;
    CHECK(team.history.back().games == team.games_played);
    CHECK(team.history.back().coverage == 1);
    CHECK(team.history.back().qd_score == doctest::Approx(score));
    CHECK(team.history.front().qd_score < score);
    CHECK(std::ranges::is_sorted(team.history, {}, &Milestone::qd_score));
}

TEST_CASE_FIXTURE(Bench, "a wide genome has negative weights, and a skill that never adds iterations") {
    config.genome = GenomeKind::wide;
    SUBCASE("published") {}
    SUBCASE("auto") { config.search = {.budget = 800}; }
    std::set<std::uint64_t> iterations;
    spoil([&](Episode& episode) { iterations.insert(episode.effort.iterations); });
    const Team team = search();
    CHECK(gene_names(team.config) == std::vector<std::string>{"haste", "rage", "skill"});
    CHECK(team.elites.front().features[0] < -1);
    CHECK(*iterations.begin() < 10);
    CHECK(*iterations.rbegin() == 30);
}

TEST_CASE_FIXTURE(Bench, "over several levels, every elite plays each equally, and has a heat map of each") {
    const Arena plain = arena;
    arena.info.width = 1;
    spoil([](Episode& episode) {
        episode.statistics[2] = 0.5;
        episode.visits = {7};
    });
    config.levels = {"0", "1"};
    config.search = {.budget = 801};
    Executor executor(2);
    const Team team = search_team(config, std::vector{plain, arena}, {.levels = {{}, {}}}, executor);
    CHECK(team.games_played == 800);
    REQUIRE(team.elites.size() > 1);
    for (const Elite& elite : team.elites) {
        CHECK(elite.stats[2].mean == -0.5);
        CHECK(elite.heat_maps.at(0).at(0) == 1);
        CHECK(elite.heat_maps.at(1) == std::vector{7.0});
    }
}

TEST_CASE("game 5 of a batch is game 5 played alone") {
    Executor executor(2);
    std::vector<Seed> seeds;
    const Recorder record = [&](std::uint64_t, const Result& result) { seeds.push_back(result.recording.seed); };
    Solo solo{.agent = {.iterations = 3}, .weights = {1, 0, 0.5}, .games = 8};
    const SoloResult batch = play_solo(solo, testing::dice_arena(), executor, {}, record);
    CHECK(batch.tally.mean(1) == 4);
    CHECK(batch.tally.cost().iterations == 24);

    solo.first_game = 5;
    solo.games = 1;
    CHECK(play_solo(solo, testing::dice_arena(), executor, {}, record).tally.games() == 1);
    CHECK(seeds.at(8) == seeds[5]);
    CHECK(std::ranges::count(seeds, seeds[5]) == 2);
}

TEST_CASE("weights are read as people type them") {
    const std::vector<std::string> known{"winner", "explorer", "killer"};
    CHECK(parse_weights(" KILLER = .5, winner=1", known) == std::vector{1.0, 0.0, 0.5});
    CHECK(parse_weights("Skill=0.5,killer=-1", known) == std::vector{0.0, 0.0, -1.0, 0.5});
    for (const char* bad : {"", "winner", "winner=", "winner=0,5", "winner=1.5", "winner=-1.5", "skill=-0.5",
                            "winner=nan", "winer=1", "winner=1,Winner=0", "winner=1;killer=1"}) {
        CHECK_THROWS_WITH_AS((void)parse_weights(bad, known), Contains("--weights: "), InputError);
    }
}

}  // namespace
}  // namespace troupe
