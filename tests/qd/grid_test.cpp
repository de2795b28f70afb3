#include <cmath>
#include <limits>
#include <map>
#include <stdexcept>

#include <doctest/doctest.h>

#include "qd/grid_archive.hpp"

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

TEST_CASE("a candidate takes an empty cell, or one whose elite is strictly worse") {
    GridArchive archive({Buckets{0, 10, 5}});
    CHECK(archive.add({.id = 0, .objective = -7, .measures = {1}}) == Admission::new_cell);
    CHECK(archive.add({.id = 1, .objective = -7, .measures = {2}}) == Admission::rejected);
    CHECK(archive.add({.id = 2, .objective = -6, .measures = {5}}) == Admission::improved_cell);
    CHECK(archive.add({.id = 3, .objective = -9, .measures = {6}}) == Admission::new_cell);
    REQUIRE(archive.elites().size() == 2);
    CHECK(archive.elites()[0].id == 2);
}

TEST_CASE("each cell holds the earliest of the best that ever fell in it") {
    Random random(2);
    for (std::size_t dimensions = 1; dimensions <= 5; ++dimensions) {
        GridArchive archive(std::vector<Axis>(dimensions, Bins{0, 1, 3}));
        std::map<Cell, Candidate> best;
        for (std::uint64_t id = 0; id < 1000; ++id) {
            Candidate candidate{.id = id, .objective = static_cast<double>(random.below(20))};
            for (std::size_t i = 0; i < dimensions; ++i) candidate.measures.push_back(2 * random.uniform() - 0.5);
            Candidate& holder = best.try_emplace(archive.cell_of(candidate.measures), candidate).first->second;
            if (candidate.objective > holder.objective) holder = candidate;
            archive.add(candidate);
        }
        CHECK(archive.elites().size() == best.size());
        for (const Candidate& elite : archive.elites()) CHECK(elite.id == best.at(archive.cell_of(elite.measures)).id);
    }
}

TEST_CASE("a vast grid costs only what it holds") {
    GridArchive archive(std::vector<Axis>(20, Buckets{0, 1'000'000'000, 1}));
    archive.add({.measures = std::vector(20, 5e8)});
    CHECK(archive.cell_of(archive.elites()[0].measures) == Cell(20, 500'000'000));
}

TEST_CASE("a grid refuses bad axes and bad candidates") {
    CHECK_THROWS_AS(GridArchive(std::vector<Axis>{}), std::invalid_argument);
    CHECK_THROWS_AS(GridArchive({Buckets{3, 3, 1}}), std::invalid_argument);
    CHECK_THROWS_AS(GridArchive({Bins{0, 1, 0}}), std::invalid_argument);
    GridArchive archive({Bins{}});
    CHECK_THROWS_WITH(archive.add({.id = 8, .measures = {std::nan("")}}), doctest::Contains("candidate 8"));
    CHECK_THROWS(archive.add({.objective = std::numeric_limits<double>::infinity(), .measures = {0}}));
    CHECK_THROWS_WITH(archive.add({.measures = {0, 0}}), "expected 1 measures, got 2");
    CHECK(archive.elites().empty());
}

}  // namespace
}  // namespace troupe::qd
