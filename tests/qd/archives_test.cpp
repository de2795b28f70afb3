#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

#include <doctest/doctest.h>

#include "qd/archives/constrained_archive.hpp"
#include "qd/archives/cvt.hpp"
#include "qd/archives/grid.hpp"

namespace troupe::qd {
namespace {

using Batch = std::vector<Solution>;
using Admissions = std::vector<Admission>;
using enum Status;

auto grid(std::size_t dimensions, std::int64_t bins) {
    return std::make_shared<Grid>(std::vector<Axis>(dimensions, Bins{0, 1, bins}));
}

Solution at(double measure, double objective, double violation = 0) {
    return {.genome = {objective}, .objective = objective, .measures = {measure}, .violation = violation};
}

TEST_CASE("a batch is judged against the archive as it was before") {
    EliteArchive archive(grid(1, 2));
    CHECK(archive.add(Batch{at(0, -7), at(0, -9)}) == Admissions{{new_cell, -7}, {new_cell, -9}});
    CHECK(archive.add(Batch{at(0, -7), at(0, 3), at(0, -6), at(1, 5), at(1, 9, 1)}) ==
          Admissions{{rejected, 0}, {improved_cell, 10}, {improved_cell, 1}, {new_cell, 5}, {rejected, 9}});
    CHECK(qd_score(archive) == 8);
    CHECK(qd_score(archive, -10) == 28);
    CHECK(coverage(archive) == 1);
}

TEST_CASE("an annealed threshold moves towards the mean of the accepted, and lets a worse solution in") {
    EliteArchive archive(grid(1, 2), Annealing{.learning_rate = 0.1, .floor = 0});
    CHECK(archive.add(Batch{at(0, 10), at(0, 20), at(0, -5), at(1, 0)}) ==
          Admissions{{new_cell, 10}, {new_cell, 20}, {rejected, -5}, {rejected, 0}});
    REQUIRE(archive.elites().size() == 1);
    CHECK(archive.elites()[0].objective == 20);
    CHECK(archive.elites()[0].threshold == doctest::Approx(2.85));  // (1 − 0.9²) × 15
    CHECK(archive.add(Batch{at(0, 5)})[0].value == doctest::Approx(2.15));
    CHECK(archive.elites()[0].threshold == doctest::Approx(3.065));  // 0.9 × 2.85 + 0.1 × 5
    CHECK(archive.elites()[0].objective == 5);
}

void check_elitism(const std::shared_ptr<const Partition>& cells, Random& random) {
    EliteArchive archive(cells);
    std::map<Cell, Solution> best;
    for (std::uint64_t id = 0; id < 300;) {
        Batch batch(1 + random.below(30));
        for (Solution& solution : batch) {
            solution = {.id = id++,
                        .objective = random.below(20) - 10.0,
                        .measures = std::vector<double>(cells->widths().size())};
            for (double& measure : solution.measures) measure = 2 * random.uniform() - 0.5;
            Solution& holder = best.try_emplace(cells->cell_of(solution.measures), solution).first->second;
            if (solution.objective > holder.objective) holder = solution;
        }
        archive.add(batch);
        REQUIRE(archive.elites().size() == best.size());
        for (const Elite& elite : archive.elites()) REQUIRE(elite.id == best.at(elite.cell).id);
    }
}

TEST_CASE("after every batch, each cell of an elitist archive holds the earliest of the best that ever fell in it") {
    Random random(2);
    for (std::size_t dimensions = 1; dimensions <= 5; ++dimensions) check_elitism(grid(dimensions, 3), random);
    check_elitism(std::make_shared<Cvt>(std::vector<Range>(3), 6, 1), random);
}

TEST_CASE("a vast grid costs only what it holds") {
    EliteArchive archive(grid(20, 1'000'000'000));
    archive.add(Batch{{.measures = std::vector(20, 0.5)}});
    CHECK(archive.elites()[0].cell == Cell(20, 500'000'000));
    CHECK(coverage(archive) * 1e180 == doctest::Approx(1));
}

TEST_CASE("a CVT's cell is the nearest centroid after scaling, in range or not") {
    Random random(3);
    std::vector<Cvt::Point> centroids(50);
    for (Cvt::Point& centroid : centroids) centroid = {random.uniform(), random.uniform()};
    const Cvt cvt({{0, 2000}, {-1, 0}}, centroids);
    CHECK(cvt.centroids() == centroids);
    for (int trial = 0; trial < 300; ++trial) {
        const double x = 3 * random.uniform() - 1;
        const double y = 3 * random.uniform() - 1;
        const auto nearest =
            std::ranges::min_element(centroids, {}, [&](const auto& c) { return std::hypot(c[0] - x, c[1] - y); });
        REQUIRE(cvt.cell_of(std::vector{2000 * x, y - 1}) == Cell{nearest - centroids.begin()});
    }
    CHECK(cvt.cell_of(std::vector{1e308, -0.5}) == Cell{std::ranges::max_element(centroids) - centroids.begin()});
}

TEST_CASE("k-means puts two centroids on a line at its quarters") {
    const auto centroids = Cvt({{0, 8}}, 2, 1).centroids();
    CHECK(std::abs(std::ranges::min(centroids)[0] - 0.25) < 0.01);
    CHECK(std::abs(std::ranges::max(centroids)[0] - 0.75) < 0.01);
}

TEST_CASE("a constrained archive keeps the least infeasible apart, and breeds from both kinds") {
    ConstrainedArchive archive(grid(1, 2), 0.25);
    Random random(4);
    CHECK(archive.sample(random) == nullptr);
    archive.add(Batch{at(0, 90, 5), at(0, 80, 3)});
    CHECK(archive.elites().empty());
    CHECK(*archive.sample(random) == Genome{80});
    CHECK(archive.add(Batch{at(0, 70, 1), at(0, 6), at(0, 99, 4)}) ==
          Admissions{{improved_cell, 2}, {new_cell, 6}, {rejected, -1}});
    CHECK(qd_score(archive) == 6);
    int infeasible = 0;
    for (int draw = 0; draw < 4000; ++draw) infeasible += *archive.sample(random) == Genome{70} ? 1 : 0;
    CHECK(std::abs(infeasible - 1000) < 100);
}

TEST_CASE("bad settings are refused, and one bad solution keeps its whole batch out") {
    CHECK_THROWS_AS(grid(0, 1), std::invalid_argument);
    CHECK_THROWS_AS(grid(1, 0), std::invalid_argument);
    CHECK_THROWS_AS(Cvt({{1, 1}}, 2, 1), std::invalid_argument);
    CHECK_THROWS_AS(Cvt({{0, 1}}, 1'000'000'000, 1), std::invalid_argument);
    CHECK_THROWS_AS(EliteArchive(grid(1, 1), Annealing{.learning_rate = 2}), std::invalid_argument);
    EliteArchive archive(grid(1, 1));
    for (Solution bad : {at(NAN, 0), at(0, INFINITY), at(0, 0, NAN), Solution{}}) {
        bad.id = 8;
        CHECK_THROWS_WITH(archive.add(Batch{at(0, 1), bad}), doctest::Contains("candidate 8"));
    }
    CHECK(archive.elites().empty());
}

}  // namespace
}  // namespace troupe::qd
