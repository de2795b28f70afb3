
#include <set>

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "experiments/team/experiment.hpp"
#include "experiments/team/team.hpp"
#include "tests/support/dice_game.hpp"

namespace troupe {
namespace {

Elite claim(std::uint64_t id, std::int64_t cell, double haste, double rage, double ticks) {
    return {.id = id, .cell = {cell}, .genome = {haste, rage}, .fitness = ticks};
}

Team team_of(std::vector<Elite> elites) {
    Team team{.roster = {.elites = std::move(elites)}};
    team.config.levels = {"0"};
    team.config.behaviours = {"haste", "rage"};
    team.config.features = {{"kills", 0, 8, 1}};
    return team;
}

/// A game takes 150 - 100 × haste ticks and has 8 × rage kills, with no luck at all.
LoadedGame steady_game() {
    LoadedGame game = testing::dice_game();
    game.play = [](const Player& player, Seed) {
        return Episode{.statistics = {150 - 100 * player.weights[0], 8 * player.weights[2], 0}};
    };
    return game;
}

Verification verify(const Team& team, const std::vector<LoadedGame>& levels, const VerifyRequest& request,
                    int threads = 1) {
    Executor executor(threads);
    const std::unique_ptr<Experiment> search = teams::search_on(levels, team.config, {});
    Roster roster = search->blank();
    roster.elites = team.roster.elites;
    return verify_roster(roster, *search, request, executor);
}

TEST_CASE("elites that fall into one cell count once, by the best of them") {
    Team team = team_of({claim(5, 2, 0, 0.25, 140), claim(6, 3, 0.5, 0.25, 90), claim(7, 8, 1, 1, 50)});
    const Verification fast = verify(team, {steady_game()}, {.games = 3});
    CHECK(fast.retrials[1].cell == qd::Cell{2});
    CHECK(fast.stayed == 2);
    CHECK(fast.within_two_se == 2);
    CHECK(fast.cells == 2);
    CHECK(fast.claimed_qd_score == 60 + 110 + 150);  // the last tick is 200
    CHECK(fast.corrected_qd_score == 100 + 150);

    team.config.fitness = {kSlow};
    const Verification slow = verify(team, {steady_game()}, {.games = 3});
    CHECK(slow.claimed_qd_score == 140 + 90 + 50);
    CHECK(slow.corrected_qd_score == 150 + 50);
}

TEST_CASE("an elite is near a cell that two standard errors reach") {
    // The levels give 3 and 5 kills. Four games have a mean of 4 and a standard error of 0.577: from 2.85 to 5.15.
    std::vector<LoadedGame> levels(2, steady_game());
    levels[0].play = [](const Player&, Seed) { return Episode{.statistics = {9, 3, 0}}; };
    levels[1].play = [](const Player&, Seed) { return Episode{.statistics = {9, 5, 0}}; };
    for (std::int64_t cell = 2; cell <= 6; ++cell) {
        const Retrial retrial = verify(team_of({claim(0, cell, 0, 0, 9)}), levels, {.games = 4}).retrials[0];
        CHECK(retrial.stayed == (cell == 4));
        CHECK(retrial.within_two_se == (cell >= 3 && cell <= 5));
    }
    CHECK_THROWS_WITH_AS(verify(team_of({}), levels, {.games = 1}), doctest::Contains("one for each level"),
                         InputError);
}

TEST_CASE("what the archive expects allows for the noise of the replay") {
    // True kills are 4 ± 0.3, and 25 games of sd 2 add 0.4. So the cell's edges are one standard error of 0.5 away.
    Elite elite = claim(0, 4, 0, 0.5, 150);
    elite.stats = {{150}, {4, 2}, {}};
    elite.confidence = 0.9;
    elite.beliefs = {{120, 0}, {4, 0.09}};
    const Verification found = verify(team_of({elite}), {steady_game()}, {.games = 25});
    CHECK(found.expected.value() == doctest::Approx(0.6827).epsilon(0.001));
    CHECK(found.claimed_qd_score == 80);
    CHECK(!verify(team_of({claim(0, 4, 0, 0.5, 150)}), {steady_game()}, {}).expected);
}

TEST_CASE("the games are fresh, even with the seed of the search") {
    std::set<Seed> seeds;
    LoadedGame game = steady_game();
    game.play = [&seeds, play = game.play](const Player& player, Seed seed) {
        seeds.insert(seed);
        return play(player, seed);
    };
    const Team team = team_of({claim(0, 0, 0, 0, 150), claim(1, 8, 0, 1, 150)});
    static_cast<void>(verify(team, {game}, {.games = 50, .seed = team.config.seed}));
    REQUIRE(seeds.size() == 100);
    for (const Elite& elite : team.roster.elites) {
        const Job searched{.run_seed = team.config.seed, .candidate = elite.id};
        for (std::uint64_t number = 0; number < 10'000; ++number) seeds.erase(searched.seed_of(number));
    }
    CHECK(seeds.size() == 100);
}

TEST_CASE("a verification depends on its seed, and not on the threads") {
    const Team team = team_of({claim(0, 0, 0, 0, 150), claim(1, 8, 0, 1, 150), claim(2, 4, 1, 0.5, 50)});
    const std::vector levels{testing::dice_game()};
    CHECK(verify(team, levels, {}) == verify(team, levels, {}, 5));
    CHECK(verify(team, levels, {}) != verify(team, levels, {.seed = 2}));
}

}  // namespace
}  // namespace troupe
