#include "arena/solo.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "tests/support/dice_game.hpp"

namespace troupe {
namespace {

TEST_CASE("game 5 of a batch is game 5 played alone") {
    Executor executor(2);
    std::vector<Seed> seeds;
    const Recorder record = [&](std::uint64_t, const Result& result) { seeds.push_back(result.recording.seed); };
    Solo solo{.agent = {.iterations = 3}, .weights = {1, 0, 0.5}, .games = 8};
    const SoloResult batch = play_solo(solo, testing::dice_game(), executor, {}, record);
    CHECK(batch.tally.mean(1) == 4);
    CHECK(batch.tally.cost().iterations == 24);

    solo.first_game = 5;
    solo.games = 1;
    CHECK(play_solo(solo, testing::dice_game(), executor, {}, record).tally.games() == 1);
    CHECK(seeds.at(8) == seeds[5]);
    CHECK(std::ranges::count(seeds, seeds[5]) == 2);
}

TEST_CASE("weights are read as people type them") {
    const std::vector<std::string> known{"winner", "explorer", "killer"};
    CHECK(parse_weights(" KILLER = .5, winner=1", known) == std::vector{1.0, 0.0, 0.5});
    CHECK(parse_weights("Skill=0.5,killer=-1", known) == std::vector{0.0, 0.0, -1.0, 0.5});
    for (const char* bad : {"", "winner", "winner=", "winner=0,5", "winner=1.5", "winner=-1.5", "skill=-0.5",
                            "winner=nan", "winer=1", "winner=1,Winner=0", "winner=1;killer=1"}) {
        CHECK_THROWS_WITH_AS((void)parse_weights(bad, known), doctest::Contains("--weights: "), InputError);
    }
}

}  // namespace
}  // namespace troupe
