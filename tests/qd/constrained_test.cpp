#include <cmath>
#include <set>

#include <doctest/doctest.h>

#include "qd/algorithms.hpp"
#include "qd/archives/grid.hpp"

namespace troupe::qd {
namespace {

/// The statistics are the fitness and measure, the violation, and the games taken.
auto constrained(const Bins& bins, Genome start, auto mutate, std::uint64_t each, std::uint64_t budget) {
    return make_search("constrained",
                       {.cells = std::make_shared<Grid>(std::vector<Axis>{bins}),
                        .space = {.landmarks = {std::move(start)}, .mutate = mutate},
                        .batch = 32,
                        .seed = 1},
                       {.measures = {0}, .violation = 1}, {.games = budget, .each = each, .cost = 2});
}

/// A point on a line. Below `wall` it is refused unplayed, and from 50 to 54 it is played and found infeasible.
struct Stroll {
    double wall = 0;
    std::uint64_t games = 0;
    std::vector<Genome> tried;

    std::vector<Genome> elites(std::uint64_t budget, Genome start) {
        const auto step = [](Genome genome, Random& random) {
            return Genome{std::fmin(99, genome[0] + random.below(9) - 4)};
        };
        const auto search = constrained({0, 100, 20}, std::move(start), step, 3, budget);
        for (auto jobs = search->ask(); !jobs.empty(); jobs = search->ask()) {
            std::vector<Tally> tallies(jobs.size());
            for (std::size_t i = 0; i < jobs.size(); ++i) {
                const double x = tried.emplace_back(jobs[i].genome)[0];
                const double violation = x < wall ? wall - x : (x >= 50 && x < 55 ? 1 : 0);
                tallies[i].add(Result{.statistics = {x, violation, x < wall ? 0.0 : 3.0}});
                games += x < wall ? 0 : 3;
            }
            search->tell(jobs, tallies);
        }
        std::vector<Genome> found;
        for (const Elite* elite : search->elites()) found.push_back(elite->genome);
        return found;
    }
};

TEST_CASE("a constrained search climbs out of the pool and crosses what is infeasible") {
    Stroll stroll{.wall = 20};
    std::vector<Genome> expected;
    for (int best = 24; best < 100; best += 5) {
        if (best != 54) expected.push_back({static_cast<double>(best)});
    }
    CHECK(stroll.elites(10'000, {0}) == expected);
    CHECK(std::set(stroll.tried.begin(), stroll.tried.end()).size() == stroll.tried.size());
}

TEST_CASE("its budget holds, and a longer search begins as a shorter one") {
    Stroll brief;
    Stroll longer;
    brief.elites(50, {60});
    longer.elites(110, {60});
    CHECK(brief.games == 48);
    CHECK(longer.games == 108);
    longer.tried.resize(brief.tried.size());
    CHECK(longer.tried == brief.tried);
}

TEST_CASE("it drifts across a plateau of equal violations") {
    const auto step = [](Genome genome, Random& random) { return Genome{genome[0] + random.uniform()}; };
    const auto search = constrained({}, {0}, step, 1, 2000);
    for (auto jobs = search->ask(); !jobs.empty(); jobs = search->ask()) {
        std::vector<Tally> tallies(jobs.size());
        for (std::size_t i = 0; i < jobs.size(); ++i)
            tallies[i].add(Result{.statistics = {0, jobs[i].genome[0] < 10 ? 1.0 : 0.0, 1}});
        search->tell(jobs, tallies);
    }
    CHECK(search->elites().size() == 1);
}

TEST_CASE("it ends though nothing can be played") {
    Stroll stroll{.wall = 1000};
    CHECK(stroll.elites(10'000, {0}).empty());
    CHECK(stroll.games == 0);
}

}  // namespace
}  // namespace troupe::qd
