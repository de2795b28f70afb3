#include "qd/noisy/racing.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <doctest/doctest.h>

#include "qd/noisy/map_elites.hpp"
#include "qd/normal.hpp"

namespace troupe::qd {
namespace {

const std::vector<Axis> kAxes(2, Bins{0, 1, 6});
const Criteria kCriteria{.fitness = 0, .measures = {1, 2}};

/// Most genomes land in one corner, so the far cells must be looked for.
std::vector<double> truth(const Genome& genome) { return {genome[2], std::pow(genome[0], 3), std::pow(genome[1], 3)}; }

Racing racing(Racing::Settings settings, const std::vector<Axis>& axes = kAxes) {
    const auto draw = [](Random& random) { return Genome{random.uniform(), random.uniform(), random.uniform()}; };
    return {axes,
            kCriteria,
            {Genome(3, 0), Genome(3, 1), {Genome(3, 1)}, draw, std::identity{}, std::identity{}},
            settings};
}

std::vector<Tally> play(const std::vector<Job>& jobs) {
    std::vector<Tally> tallies;
    for (const Job& job : jobs) {
        Tally& tally = tallies.emplace_back();
        for (std::uint64_t game = job.first_game; game < job.first_game + job.games; ++game) {
            Random random(job.seed_of(game));
            Result result{.statistics = truth(job.genome)};
            for (double& statistic : result.statistics) statistic += 0.15 * normal(random);
            tally.add(result);
        }
    }
    return tallies;
}

std::size_t true_cells(NoisySearch& search) {
    for (auto jobs = search.ask(); !jobs.empty(); jobs = search.ask()) search.tell(jobs, play(jobs));
    std::set<Cell> cells;
    for (const Candidate* elite : search.elites()) {
        const std::vector<double> own = truth(elite->genome);
        cells.insert(cell_of(kAxes, std::span(own).subspan(1)));
    }
    return cells.size();
}

TEST_CASE("racing truly fills more cells than the published search does with as many games") {
    for (const Seed seed : {1, 2}) {
        Racing ours = racing({.budget = 2400, .seed = seed});
        const auto published =
            published_map_elites(kAxes, kCriteria, {Genome(3, 0), Genome(3, 1), {Genome(3, 1)}, 10, 37, 50, seed});
        CHECK(true_cells(ours) > true_cells(*published));
    }
}

TEST_CASE("batches are large, hold whole rounds of genomes in bounds, and spend the budget") {
    for (const std::uint64_t budget : {3, 100, 511, 1300}) {
        Racing search = racing({.budget = budget, .round = 3});
        std::uint64_t played = 0;
        for (auto jobs = search.ask(); !jobs.empty(); jobs = search.ask()) {
            const std::uint64_t before = played;
            for (const Job& job : jobs) {
                played += job.games;
                CHECK(job.games % 3 == 0);
                for (const double gene : job.genome) CHECK((gene >= 0 && gene <= 1));
            }
            CHECK(played - before >= std::min(Racing::kLeastBatch, budget / 3 * 3));
            search.tell(jobs, play(jobs));
        }
        CHECK(played == budget / 3 * 3);
    }
}

TEST_CASE("a large budget for few cells, or a long round, still leaves room for newcomers") {
    for (const Racing::Settings settings : {Racing::Settings{.budget = 16'000}, {.budget = 30'000}, {9000, 100}}) {
        Racing search = racing(settings, std::vector<Axis>(2, Bins{0, 1, 2}));
        std::vector<Job> jobs;
        for (std::uint64_t played = 0; played < settings.budget / 6;) {
            jobs = search.ask();
            search.tell(jobs, play(jobs));
            for (const Job& job : jobs) played += job.games;
        }
        CHECK(std::ranges::count(jobs, 0, &Job::first_game) >= 2);
        CHECK(jobs.front().first_game > 0);
    }
}

TEST_CASE("a search that is only told of the batches goes on as the one that asked") {
    Racing asking = racing({.budget = 1300});
    Racing told = racing({.budget = 1300});
    for (int batch = 0; batch < 2; ++batch) {
        const std::vector<Job> jobs = asking.ask();
        asking.tell(jobs, play(jobs));
        told.tell(jobs, play(jobs));
    }
    const auto same = [](const Job& a, const Job& b) { return a.genome == b.genome && a.games == b.games; };
    CHECK(std::ranges::equal(asking.ask(), told.ask(), same));
}

TEST_CASE("a grid of a billion billion cells costs only what it holds") {
    Racing search = racing({.budget = 800}, std::vector<Axis>(2, Bins{0, 1, 1'000'000'000}));
    CHECK(true_cells(search) > 10);
}

}  // namespace
}  // namespace troupe::qd
