#include <algorithm>

#include <doctest/doctest.h>

#include "tests/qd/noisy_cube.hpp"

namespace troupe::qd {
namespace {

/// 36 cells, in staggered rows.
std::shared_ptr<const Partition> honeycomb() {
    std::vector<Cvt::Point> centroids;
    for (int row = 0; row < 6; ++row) {
        for (int column = 0; column < 6; ++column)
            centroids.push_back({(column + 0.25 + 0.5 * (row % 2)) / 6, (row + 0.5) / 6});
    }
    return std::make_shared<Cvt>(std::vector<Range>(2), centroids);
}

Setup on_honeycomb() { return {.cells = honeycomb(), .space = cube::space(), .batch = 20, .sigma = 0.2, .seed = 1}; }

TEST_CASE("a CVT knows its neighbours, and the chance of lying in a cell") {
    const Cvt line({{0, 10}}, {{0.1}, {0.3}, {0.6}, {1.0}});
    CHECK(line.neighbours({1}) == std::vector<Cell>{{0}, {2}});
    CHECK(Cvt({{0, 10}}, {Cvt::Point{0.5}}).neighbours({0}).empty());
    CHECK(line.chance_in({1}, std::vector<Estimate>{{3, 0.01}}) == 1);
    CHECK(std::abs(line.chance_in({1}, std::vector<Estimate>{{2, 0.01}}) - 0.5) < 0.15);
}

TEST_CASE("racing on a CVT beats fixed sampling with the model, a Gaussian emitter or CMA-ES") {
    for (const std::string algorithm : {"auto", "map-elites", "cma-me"}) {
        CAPTURE(algorithm);
        const Setup setup = on_honeycomb();
        const Budget budget{.games = 2000, .each = 50};
        Racing raced(setup.cells, compose(algorithm, setup).emitters, setup.space, cube::kCriteria, budget, 1);
        FixedSampling fixed(compose(algorithm, setup), cube::kCriteria, budget, 1);
        CHECK(cube::true_cells(raced, *setup.cells) > cube::true_cells(fixed, *setup.cells));
        // The opening has 128 candidates, so this one came from the emitter.
        CHECK(std::ranges::max(raced.elites(), {}, &Elite::id)->id >= 128);
    }
}

TEST_CASE("a constrained archive on a CVT leads any emitter from an infeasible start to feasible elites") {
    Setup setup = on_honeycomb();
    setup.space.landmarks = {{0.5, 0.5, 1}};
    setup.space.mutate = [](Genome genome, Random& random) {
        add_noise(genome, 0.2, random);
        return genome;
    };
    Criteria criteria = cube::kCriteria;
    criteria.violation = 3;
    for (const std::string algorithm : {"constrained", "line", "cma-me"}) {
        CAPTURE(algorithm);
        Composition parts = compose(algorithm, setup);
        parts.archive = std::make_unique<ConstrainedArchive>(setup.cells);
        FixedSampling search(std::move(parts), criteria, {.games = 3000}, 1);
        CHECK(cube::true_cells(search, *setup.cells, /*noise=*/0) >= 30);
        for (const Elite* elite : search.elites()) CHECK(elite->genome[2] <= 0.2);
    }
}

TEST_CASE("an emitter hears of its whole batch once, however it is added") {
    struct Listener : Emitter {
        std::vector<std::uint64_t> heard;
        std::vector<Genome> ask(const Archive&) override { return {{1}, {2}}; }
        void tell(const Archive&, std::span<const Solution> batch, std::span<const Admission>) override {
            for (const Solution& solution : batch) heard.push_back(solution.id);
        }
    };
    Composition parts{.archive = std::make_unique<EliteArchive>(cube::grid())};
    const auto& heard = dynamic_cast<Listener&>(*parts.emitters.emplace_back(std::make_unique<Listener>())).heard;
    Scheduler scheduler(std::move(parts));
    CHECK(scheduler.ask().size() == 2);
    scheduler.add({{.id = 0, .genome = {7}, .measures = {0, 0}}, {.id = 1, .genome = {1}, .measures = {0, 0}}});
    CHECK(scheduler.waiting().size() == 1);
    CHECK(heard.empty());
    scheduler.add({{.id = 0, .genome = {2}, .measures = {0, 0}}, {.id = 2, .genome = {2}, .measures = {0, 0}}});
    CHECK(heard == std::vector<std::uint64_t>{1, 2});
    CHECK(scheduler.evaluations() == 3);
}

TEST_CASE("every algorithm of the table runs on a CVT, and an unknown name is refused with the known ones") {
    Setup setup = on_honeycomb();
    setup.space.mutate = [draw = setup.space.draw](const Genome&, Random& random) { return draw(random); };
    for (const std::string& algorithm : algorithm_names()) {
        CAPTURE(algorithm);
        const auto search = make_search(algorithm, setup, cube::kCriteria, {.games = 300});
        CHECK(cube::true_cells(*search, *setup.cells, /*noise=*/0) > 15);
    }
    CHECK_THROWS_WITH((void)compose("cma", setup),
                      doctest::Contains("unknown algorithm 'cma'; expected one of auto, "));
    CHECK_THROWS_AS((void)compose("auto", {.cells = setup.cells}), std::invalid_argument);
}

}  // namespace
}  // namespace troupe::qd
