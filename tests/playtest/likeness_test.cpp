#include <array>
#include <cmath>
#include <stdexcept>

#include <doctest/doctest.h>

#include "core/random.hpp"
#include "playtest/survey/clustering.hpp"
#include "playtest/survey/path_distance.hpp"

namespace troupe::explorer {
namespace {

using Map = std::vector<std::uint32_t>;

/// From rows of column, row and ticks.
Map map_of(const std::vector<std::array<std::uint32_t, 3>>& piles) {
    Map map(49);
    for (const auto& [x, z, ticks] : piles) map[7 * z + x] = ticks;
    return map;
}

doctest::Approx about(double value) { return doctest::Approx(value).epsilon(1e-9); }

TEST_CASE("the path distance of the worked examples") {
    CHECK(path_distance(map_of({{0, 0, 1800}}), map_of({{3, 4, 1800}}), 7) == about(250));
    // Matching the nearest piles first would give 150.
    CHECK(path_distance(map_of({{0, 0, 900}, {3, 0, 900}}), map_of({{2, 0, 900}, {5, 0, 900}}), 7) == about(100));
    const Map spread = map_of({{0, 0, 450}, {0, 1, 900}, {1, 1, 450}});
    CHECK(path_distance(map_of({{0, 0, 1350}, {1, 0, 450}}), spread, 7) == about(37.5));
    CHECK(path_distance(map_of({{0, 0, 3}, {1, 0, 1}}), spread, 7) == about(37.5));
    CHECK(path_distance(spread, spread, 7) == 0);
    CHECK_THROWS_AS((void)path_distance(spread, Map(49), 7), std::invalid_argument);
}

TEST_CASE("along a line, the path distance is the area between the running sums") {
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        Map from(12);
        Map to(12);
        for (int tick = 0; tick < 40; ++tick) {
            ++from[random.below(12)];
            ++to[random.below(12)];
        }
        double carried = 0;
        double area = 0;
        for (std::size_t i = 0; i < 12; ++i) area += std::abs(carried += static_cast<double>(from[i]) - to[i]);
        CHECK(path_distance(from, to, 12) == about(area * 50 / 40));
        CHECK(path_distance(to, from, 1) == about(area * 50 / 40));
    }
}

TEST_CASE("single linkage joins the nearest members first, and the lowest among ties") {
    CHECK(single_linkage({{0, 10, 40, 70}, {10, 0, 25, 60}, {40, 25, 0, 30}, {70, 60, 30, 0}}) ==
          std::vector<Merge>{{0, 1, 10}, {4, 2, 25}, {5, 3, 30}});
    CHECK(single_linkage({{0, 9, 9, 1}, {9, 0, 1, 5}, {9, 1, 0, 9}, {1, 5, 9, 0}}) ==
          std::vector<Merge>{{0, 3, 1}, {1, 2, 1}, {4, 5, 5}});
    CHECK(single_linkage(Distances(1, std::vector<double>(1))).empty());
}

}  // namespace
}  // namespace troupe::explorer
