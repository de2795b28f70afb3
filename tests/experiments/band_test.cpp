#include "experiments/levels/band.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "games/generators/level_text.hpp"

namespace troupe::levels {
namespace {

/// The star is 100, 200, 300 or 400 steps away, in turn.
generators::TileMap corridor(Seed seed) {
    return generators::read_level_text({"corridor", "A" + std::string(99 + seed % 4 * 100, '.') + "*\n"});
}

TEST_CASE("a spread, worked by hand") {
    const Spread spread = troupe::spread_of({50, 10, 40, 20, 30});
    CHECK(spread.mean == 30);
    CHECK(spread.cv == doctest::Approx(std::sqrt(250.0) / 30));
    CHECK(spread.p5 == doctest::Approx(12));
    CHECK(spread.median == 30);
    CHECK(spread.p95 == doctest::Approx(48));
    CHECK(troupe::spread_of({0.0}).cv == 0);
}

TEST_CASE("a corridor is about as hard as it is long, on any number of threads") {
    Executor executor(3);
    const std::vector<Difficulty> levels = difficulties(corridor, 1, 3, executor);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        CHECK(levels[i].ticks == doctest::Approx(205 + 100 * i).epsilon(0.03));
        CHECK(levels[i].ticks == difficulty_of(corridor(1 + i)).ticks);
        CHECK(levels[i].finished == doctest::Approx(1));
        CHECK(levels[i].damage == 0);
    }
}

TEST_CASE("the tightest band leaves out the far levels, and those whose plays scatter") {
    const Band band = tightest_band({{.ticks = 100},
                                     {.ticks = 400, .ticks_sd = 10},
                                     {.ticks = 405, .ticks_sd = 200},
                                     {.ticks = 410, .ticks_sd = 20},
                                     {.ticks = 440, .ticks_sd = 5},
                                     {.ticks = 900}},
                                    0.5);
    CHECK(band.least_ticks == 400);
    CHECK(band.most_ticks == 440);
    CHECK(band.most_sd == 20);
}

TEST_CASE("the tightest band leaves out the deadliest levels, however usual their time") {
    std::vector<Difficulty> levels(10, {.ticks = 400, .deaths = 0.25});
    levels[4].deaths = 2;
    const Band band = tightest_band(levels, 0.5);
    CHECK(band.admits(levels[0]));
    CHECK_FALSE(band.admits(levels[4]));
}

TEST_CASE("seeds are tried in order until one is within the band") {
    const Admitted found = first_within(corridor, {290, 350}, 3);
    CHECK(found.seed == 6);
    CHECK(found.rejected == 3);
    CHECK(first_within(corridor, {290, 350}, 6).rejected == 0);
}

TEST_CASE("a band that admits nothing says why, after a bounded number of tries") {
    int made = 0;
    const MapMaker counted = [&](Seed seed) {
        ++made;
        return corridor(seed);
    };
    CHECK_THROWS_WITH_AS((void)first_within(counted, {10, 20}, 0, 8), doctest::Contains("nine in ten of them take 10"),
                         InputError);
    CHECK(made == 8);
    CHECK_THROWS_WITH_AS((void)first_within(corridor, {290, 350, 0}, 0, 8), doctest::Contains("vary too much"),
                         InputError);
    CHECK_THROWS_WITH_AS((void)first_within(corridor, {350, 290}, 0), doctest::Contains("lower limit first"),
                         InputError);
}

}  // namespace
}  // namespace troupe::levels
