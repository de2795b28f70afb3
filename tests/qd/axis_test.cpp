#include "qd/axis.hpp"

#include <map>

#include <doctest/doctest.h>

#include "core/random.hpp"

namespace troupe::qd {
namespace {

void check_cells(const Axis& axis, const std::map<double, std::int64_t>& cells) {
    for (const auto& example : cells) {
        CAPTURE(example.first);
        CHECK(cell_of(axis, example.first) == example.second);
    }
}

TEST_CASE("buckets round halves up, and have a cell for each end") {
    const Buckets tens{0, 100, 10};
    CHECK(cell_count(tens) == 12);
    check_cells(tens, {{-1e300, 0}, {0.49, 0}, {0.5, 1}, {10.49, 1}, {10.5, 2}, {99.49, 10}, {99.5, 11}, {1e300, 11}});
    check_cells(Buckets{-3, 3, 2}, {{-2.51, 0}, {-2.5, 1}, {-1, 1}, {-0.5, 2}, {2, 3}, {3, 4}});
    CHECK(cell_count(Buckets{0, 6, 1}) == 7);
    CHECK(cell_count(Buckets{0, 2000, 100}) == 22);
    CHECK(cell_count(Buckets{0, 1, 50}) == 2);
}

TEST_CASE("bins give an inner boundary to the upper cell") {
    check_cells(Bins{0, 1, 10}, {{-5, 0}, {0.09999, 0}, {0.1, 1}, {0.3, 3}, {1, 9}, {1e12, 9}, {1e308, 9}});
}

TEST_CASE("a log scale has cells of equal ratios") {
    const Axis axis = Bins{2, 2000, 3, true};
    for (const auto& [value, cell] : {std::pair{-5.0, 0}, {0, 0}, {19.9, 0}, {20, 1}, {199, 1}, {200, 2}, {1e9, 2}}) {
        CHECK(cell_of(axis, value) == cell);
    }
    CHECK(start_of(axis, 2) == doctest::Approx(200));
    CHECK_FALSE(is_valid(Bins{0, 2000, 3, true}));
}

TEST_CASE("on any axis, each cell begins where start_of says") {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const std::int64_t min = std::int64_t{random.below(200)} - 100;
        const std::int64_t max = min + 1 + random.below(200);
        const std::int64_t size = 1 + random.below(30);
        const Bins bins{static_cast<double>(min) / 7, static_cast<double>(max) / 7, size};
        for (const auto& [axis, hair] : {std::pair<Axis, double>{Buckets{min, max, size}, 0.51}, {bins, 1e-4}}) {
            for (std::int64_t cell = 1; cell < cell_count(axis); ++cell) {
                REQUIRE(cell_of(axis, start_of(axis, cell)) == cell);
                REQUIRE(cell_of(axis, start_of(axis, cell) - hair) == cell - 1);
            }
        }
    }
}

TEST_CASE("a narrow range has its cells where a wide one has") {
    CHECK(cell_of(Bins{2e-6, 3e-6, 4}, 2.21e-6) == 0);
    CHECK(cell_of(Bins{0, 1e-6, 10}, 0.3e-6) == 3);
}

}  // namespace
}  // namespace troupe::qd
