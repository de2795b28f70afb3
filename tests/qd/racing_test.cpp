#include "qd/noisy/racing.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "tests/qd/noisy_cube.hpp"

namespace troupe::qd {
namespace {

using cube::play;

Racing racing(Budget budget, std::string_view algorithm = "auto", std::int64_t bins = 6) {
    const Setup setup{.cells = cube::grid(bins), .space = cube::space(), .batch = 50};
    return {setup.cells, compose(algorithm, setup).emitters, setup.space, cube::kCriteria, budget, 0};
}

TEST_CASE("racing truly fills more cells than the published search does with as many games") {
    for (const Seed seed : {1, 2}) {
        const auto cells_of = [&](std::string_view algorithm) {
            const Setup setup{.cells = cube::grid(), .space = cube::space(), .random_starts = 10, .seed = seed};
            return cube::true_cells(*make_search(algorithm, setup, cube::kCriteria, {.games = 2400, .each = 50}),
                                    *setup.cells);
        };
        CHECK(cells_of("auto") > cells_of("weight-map-elites"));
    }
}

TEST_CASE("racing knows how many of its elites truly lie in their cell, and most do") {
    double expected = 0;
    double held = 0;
    double all = 0;
    for (const Seed seed : {1, 2, 3}) {
        const Setup setup{.cells = cube::grid(), .space = cube::space(), .seed = seed};
        const auto search = make_search("auto", setup, cube::kCriteria, {.games = 2400});
        static_cast<void>(cube::true_cells(*search, *setup.cells, 0.3));
        for (const Elite* elite : search->elites()) {
            const std::vector<double> truth = cube::truth(elite->genome);
            held += setup.cells->cell_of(std::span(truth).subspan(1, 2)) == elite->cell ? 1 : 0;
            expected += confidence_of(*elite, *setup.cells);
            ++all;
        }
    }
    CHECK(held / all > 0.8);
    CHECK(std::abs(expected - held) / all < 0.1);
}

TEST_CASE("only a large budget overlaps, and then no game is asked for twice or left out") {
    const auto played = [](NoisySearch& search, const std::vector<Job>& jobs) {
        search.tell(jobs, play(jobs));
        return search.overlaps();
    };
    Racing small = racing({.games = 3000});
    CHECK_FALSE(played(small, small.ask()));
    CHECK_THROWS_AS(static_cast<void>(small.ask_beyond(small.ask())), std::logic_error);

    Racing large = racing({.games = Racing::kLeastOverlappedBudget}, "auto", /*bins=*/2);
    CHECK_FALSE(large.overlaps());
    std::vector<Job> jobs = large.ask();
    std::uint64_t games = 0;
    for (const Job& job : jobs) games += job.games;
    REQUIRE(played(large, jobs));
    for (jobs = large.ask(); !jobs.empty();) {
        std::vector<Job> next = large.ask_beyond(jobs);
        for (const Job& job : jobs) games += job.games;
        played(large, std::exchange(jobs, std::move(next)));  // it refuses games out of their turn
    }
    CHECK(games == Racing::kLeastOverlappedBudget);
}

TEST_CASE("batches are large, hold whole rounds of genomes in bounds, and spend the budget") {
    for (const std::uint64_t budget : {3, 100, 511, 3300}) {
        Racing search = racing({.games = budget, .round = 3});
        std::uint64_t played = 0;
        for (auto jobs = search.ask(); !jobs.empty(); jobs = search.ask()) {
            const std::uint64_t before = played;
            for (const Job& job : jobs) {
                played += job.games;
                CHECK(job.games % 3 == 0);
                for (const double gene : job.genome) CHECK((gene >= 0 && gene <= 1));
            }
            CHECK(played - before >= std::min(Racing::kLeastBatch, budget / 12));
            search.tell(jobs, play(jobs));
        }
        CHECK(played == budget / 3 * 3);
    }
}

TEST_CASE("a large budget for few cells, or a long round, still leaves room for newcomers") {
    for (const Budget budget : {Budget{.games = 16'000}, {.games = 30'000}, {.games = 9000, .round = 100}}) {
        Racing search = racing(budget, "auto", 2);
        std::vector<Job> jobs;
        for (std::uint64_t played = 0; played < budget.games / 6;) {
            jobs = search.ask();
            search.tell(jobs, play(jobs));
            for (const Job& job : jobs) played += job.games;
        }
        CHECK(std::ranges::count(jobs, 0, &Job::first_game) >= 2);
        CHECK(jobs.front().first_game > 0);
    }
}

TEST_CASE("a search that is only told of the batches goes on as the one that asked") {
    const auto same = [](const Job& a, const Job& b) { return a.genome == b.genome && a.games == b.games; };
    for (const auto& [algorithm, batches] : {std::pair{"auto", 2}, {"map-elites", 5}, {"cma-me", 5}}) {
        Racing asking = racing({.games = 3100}, algorithm);
        Racing told = racing({.games = 3100}, algorithm);
        for (int batch = 0; batch < batches; ++batch) {
            const std::vector<Job> jobs = asking.ask();
            asking.tell(jobs, play(jobs));
            told.tell(jobs, play(jobs));
        }
        const std::vector<Job> next = asking.ask();
        CHECK(next.back().first_game == 0);
        CHECK(std::ranges::equal(next, told.ask(), same));
    }
}

TEST_CASE("games that were told already are refused") {
    Racing search = racing({.games = 800});
    const std::vector<Job> jobs = search.ask();
    search.tell(jobs, play(jobs));
    CHECK_THROWS_WITH(search.tell(jobs, play(jobs)), "those are not the next games of candidate 0");
}

TEST_CASE("a grid of a billion billion cells costs only what it holds") {
    Racing search = racing({.games = 800}, "auto", 1'000'000'000);
    CHECK(cube::true_cells(search, *cube::grid()) > 10);
}

}  // namespace
}  // namespace troupe::qd
