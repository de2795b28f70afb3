
#include <algorithm>
#include <set>

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "experiments/search/features.hpp"
#include "tests/support/dice_game.hpp"
#include "tests/support/teams.hpp"

namespace troupe {
namespace {

using doctest::Contains;

struct Bench {
    LoadedGame game = testing::dice_game();
    TeamConfig config =
        read_team_config(JsonField::parse("", R"({"game": "dice", "level": 0, "games": 4, "features": ["kills"],
                                 "search": {"random": 5, "iterations": 300}})"),
                         {.statistics = game.statistics});
    std::vector<std::string> warnings;
    Means means{.watcher = {.warn = [this](const std::string& warning) { warnings.push_back(warning); }}};

    std::string archive(int threads) {
        means.threads = threads;
        return testing::searched_archive({game}, config, means);
    }

    Team search(int threads = 1) { return testing::parse_team(archive(threads)); }

    void spoil(const std::function<void(Episode&)>& change) {
        game.play = [change, play = game.play](const Player& player, Seed seed) {
            Episode episode = play(player, seed);
            change(episode);
            return episode;
        };
    }
};

TEST_CASE_FIXTURE(Bench, "the search fills the map with the fastest, or with the slowest") {
    config.features = {{"kills", 0, 8, 4}};
    const Team fast = search();
    CHECK(fast.roster.finished);
    CHECK(fast.roster.games_played == 4 * (2 + 5 + 300));
    REQUIRE(fast.roster.elites.size() == 4);
    for (const Elite& elite : fast.roster.elites) {
        CHECK(elite.features == std::vector{elite.stats[1].mean});
        CHECK(elite.features[0] == doctest::Approx(8 * elite.genome[1]));
        CHECK(elite.cell == qd::Cell{qd::cell_of(axis_of(config.features[0]), elite.features[0])});
        CHECK(elite.fitness < 65);
        CHECK(elite.objective == -elite.fitness);
        CHECK(elite.heat_maps.at(0).dense().at(0) == 1);
    }

    config.fitness = {kSlow};
    for (const Elite& elite : search().roster.elites) CHECK(elite.objective > 135);
}

TEST_CASE_FIXTURE(Bench, "the archive depends on the seed, and not on the threads") {
    SUBCASE("published") {}
    SUBCASE("auto") { config.search = {.budget = 800}; }
    const Team team = search(1);
    CHECK(archive(2) == archive(1));
    CHECK(archive(8) == archive(1));
    config.seed = 2;
    CHECK(search().roster.elites != team.roster.elites);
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
    CHECK(team.roster.elites.back().features[0] == doctest::Approx(8 * team.roster.elites.back().genome[0]));
    CHECK(warnings == std::vector<std::string>{"the behaviour 'greed' has nothing to want in this game"});
}

TEST_CASE_FIXTURE(Bench, "an interrupted search gives a valid archive of its finished candidates") {
    for (const std::uint64_t games_before : {1, 10, 102}) {
        means.stop = {};
        means.watcher.progress = [&](std::uint64_t games, std::uint64_t) {
            if (games == games_before) means.stop.request();
        };
        const Team team = search();
        CHECK(!team.roster.finished);
        CHECK(team.roster.games_played == games_before / 4 * 4);
        CHECK(team.roster.elites.empty() == (games_before < 4));
    }
}

TEST_CASE_FIXTURE(Bench, "a game that meets a limit warns once, and one that breaks stops the search") {
    spoil([](Episode& episode) { episode.mishap = {"too many sprites"}; });
    CHECK(search(2).roster.finished);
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
    for (const Elite& elite : team.roster.elites) score += 200 - elite.fitness;
    CHECK(team.roster.history.back().games == team.roster.games_played);
    CHECK(team.roster.history.back().coverage == 1);
    CHECK(team.roster.history.back().qd_score == doctest::Approx(score).epsilon(0.01));  // less the luck
    CHECK(team.roster.history.front().qd_score < score);
    CHECK(std::ranges::is_sorted(team.roster.history, {}, &Milestone::elites));
    CHECK(team.roster.history.back().expected == team.roster.elites.size());
}

TEST_CASE_FIXTURE(Bench, "a wide genome has negative weights, and a skill that never adds iterations") {
    config.genome = GenomeKind::wide;
    SUBCASE("published") {}
    SUBCASE("auto") { config.search = {.budget = 800}; }
    std::set<std::uint64_t> iterations;
    spoil([&](Episode& episode) { iterations.insert(episode.effort.iterations); });
    const Team team = search();
    CHECK(gene_names(team.config) == std::vector<std::string>{"haste", "rage", "skill"});
    CHECK(team.roster.elites.front().features[0] < -1);
    CHECK(*iterations.begin() < 10);
    CHECK(*iterations.rbegin() == 30);
}

TEST_CASE_FIXTURE(Bench, "over several levels, every elite plays each equally, and has a heat map of each") {
    const LoadedGame plain = game;
    game.info.width = 1;
    spoil([](Episode& episode) {
        episode.statistics[2] = 0.5;
        episode.visits = {7};
    });
    config.levels = {"0", "1"};
    config.search = {.budget = 801};
    const Team team = testing::parse_team(testing::searched_archive({plain, game}, config, {.threads = 2}));
    CHECK(team.roster.games_played == 800);
    REQUIRE(team.roster.elites.size() > 1);
    for (const Elite& elite : team.roster.elites) {
        CHECK(elite.stats[2].mean == -0.5);
        CHECK(elite.heat_maps.at(0).dense().at(0) == 1);
        CHECK(elite.heat_maps.at(1).dense() == std::vector{7.0});
    }
}

}  // namespace
}  // namespace troupe
