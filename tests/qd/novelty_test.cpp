#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <doctest/doctest.h>

#include "qd/archives/dominated_novelty.hpp"
#include "tests/qd/noisy_cube.hpp"

namespace troupe::qd {
namespace {

std::vector<std::uint64_t> member_ids(const Archive& archive) {
    std::vector<std::uint64_t> ids;
    for (const Elite& member : archive.elites()) ids.push_back(member.id);
    return ids;
}

TEST_CASE("dominated novelty is the mean distance to the nearest fitter points") {
    CHECK(dominated_novelty(std::vector<double>{0, 8, 1, 5}, 1, 2) == std::vector<double>{INFINITY, 8, 4, 3.5});

    Random random(1);
    std::vector<double> points(2 * std::size_t{200});
    for (double& value : points) value = random.below(12);  // many are equally far, and some coincide
    const std::vector<double> found = dominated_novelty(points, 2, 3);
    for (std::size_t i = 3; i < found.size(); ++i) {
        std::vector<double> distances(i);
        for (std::size_t j = 0; j < i; ++j)
            distances[j] = std::hypot(points[2 * i] - points[2 * j], points[2 * i + 1] - points[2 * j + 1]);
        std::ranges::sort(distances);
        REQUIRE(found[i] == doctest::Approx((distances[0] + distances[1] + distances[2]) / 3));
    }
}

TEST_CASE("a novelty archive keeps the most novel, and a newcomer can crowd a member out") {
    using enum Status;
    NoveltyArchive archive(3, 2);
    const std::vector<Solution> batch = {
        {0, {}, 1, {5}}, {1, {}, 4, {0}}, {2, {}, 3, {8}}, {3, {}, 2, {1}}, {4, {}, 9, {99}, 2}};
    CHECK(archive.add(batch) ==
          std::vector<Admission>{{rejected, 3.5 / 8}, {new_cell, 2}, {new_cell, 1}, {new_cell, 0.5}, {rejected, -2}});
    CHECK(member_ids(archive) == std::vector<std::uint64_t>{1, 2, 3});
    // The newcomer's novelty is 4/8; 2's falls to 6/8, and 3's to 2/8.
    CHECK(archive.add(std::vector<Solution>{{5, {}, 3.5, {4}}}) == std::vector<Admission>{{new_cell, 0.5}});
    CHECK(member_ids(archive) == std::vector<std::uint64_t>{1, 5, 2});
    CHECK(coverage(archive) == 1);
    CHECK(archive.partition().cell_of(std::vector{5.0}) == archive.elites()[1].cell);
    CHECK_THROWS_AS(archive.add(std::vector<Solution>{{6, {}, 9, {1, 1}}}), std::invalid_argument);
    CHECK_THROWS_AS(NoveltyArchive(0, 1), std::invalid_argument);
    CHECK_THROWS_AS(NoveltyArchive(1, 0), std::invalid_argument);
}

TEST_CASE("a novelty archive keeps the earliest of equals") {
    NoveltyArchive archive(2, 1);
    archive.add(std::vector<Solution>{{0, {}, 1, {7}}, {1, {}, 1, {7}}, {2, {}, 1, {7}}});
    archive.add(std::vector<Solution>{{3, {}, 1, {7}}});
    CHECK(member_ids(archive) == std::vector<std::uint64_t>{0, 1});
}

TEST_CASE("the units of a measure do not matter to a novelty archive") {
    for (const double unit : {1e-9, 1.0, 1.7e308}) {
        NoveltyArchive archive(3, 1);
        archive.add(std::vector<Solution>{
            {0, {}, 4, {-unit, 0}}, {1, {}, 3, {unit, 0}}, {2, {}, 2, {0, 0}}, {3, {}, 1, {-unit, 1}}});
        CHECK(member_ids(archive) == std::vector<std::uint64_t>{0, 1, 3});
    }
}

TEST_CASE("dns needs no cells, and takes no notice of any") {
    const auto run = [](const std::shared_ptr<const Partition>& cells) {
        const Setup setup{.cells = cells,
                          .space = cube::space(),
                          .batch = 20,
                          .sigma = 0.2,
                          .population = 36,
                          .emitters = {{EmitterKind::line}, {.kind = EmitterKind::cma, .rules = {Ranker::direction}}}};
        const auto search = make_search("dns", setup, cube::kCriteria, {.games = 600});
        CHECK(cube::true_cells(*search, *cube::grid(), /*noise=*/0) > 15);
        std::vector<Genome> genomes;
        for (const Elite* member : search->elites()) genomes.push_back(member->genome);
        CHECK(genomes.size() == 36);
        return genomes;
    };
    CHECK(run(nullptr) == run(std::make_shared<Grid>(std::vector<Axis>{Bins{0, 1, 2}, Bins{0, 99, 1}})));
}

}  // namespace
}  // namespace troupe::qd
