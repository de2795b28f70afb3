#include <cmath>
#include <map>
#include <set>
#include <stdexcept>

#include <doctest/doctest.h>

#include "qd/algorithms.hpp"
#include "qd/archives/grid.hpp"
#include "qd/emitters/weight_emitter.hpp"
#include "qd/normal.hpp"
#include "qd/portable_math.hpp"

namespace troupe::qd {
namespace {

auto tenths() { return std::make_shared<Grid>(std::vector<Axis>{Bins{0, 1, 10}}); }

EliteArchive archive_of(const Genome& one, const Genome& other) {
    EliteArchive archive(tenths());
    archive.add(
        std::vector<Solution>{{.genome = one, .measures = {0}}, {.genome = other, .objective = 99, .measures = {1}}});
    return archive;
}

TEST_CASE("portable exp and log agree with the C library's") {
    for (const double x : {1e-9, 0.3, 1.0, 2.5, 19.0}) {
        CHECK(portable::exp(-x) / std::exp(-x) == doctest::Approx(1).epsilon(1e-14));
        CHECK(portable::log(x) == doctest::Approx(std::log(x)).epsilon(1e-14));
    }
}

TEST_CASE("normal draws have the normal distribution, tails included") {
    Random random(1);
    std::vector<double> draws(1'000'000);
    add_noise(draws, 1, random);
    for (const double limit : {-3.9, -3.0, -1.0, -0.1, 0.0, 0.2, 2.0, 3.7}) {
        double below = 0;
        for (const double draw : draws) below += draw < limit ? 1 : 0;
        const double chance = std::erfc(-limit / std::sqrt(2)) / 2;
        CHECK(std::abs(below - 1e6 * chance) < 4 * std::sqrt(1e6 * chance * (1 - chance)));
    }
}

TEST_CASE("a Gaussian child is its parent plus scaled noise, clamped") {
    Random twin(5);
    GaussianEmitter emitter({.start = {1, 2}, .sigma = 0.5, .batch = 1, .bounds = {{-9, 2}, {9, 2}}}, 5);
    CHECK(emitter.ask(EliteArchive(tenths())).at(0) == Genome{1 + 0.5 * normal(twin), 2});
}

TEST_CASE("iso+line makes one draw for the whole line") {
    IsoLineEmitter emitter({.start = {0, 0}, .sigma = 0, .batch = 4000}, 0.1, 1);
    double squares = 0;
    for (const Genome& child : emitter.ask(archive_of({0, 0}, {1, 2}))) {
        REQUIRE(child[1] == 2 * child[0]);
        squares += std::pow(child[0] - std::round(child[0]), 2);
    }
    CHECK(std::abs(squares - 20) < 2.5);  // half of the 4,000 have different parents, and a variance of 0.01
}

TEST_CASE("the paper's emitter gives landmarks, then hundredths, then any elite with any one gene drawn anew") {
    const EliteArchive archive = archive_of({2, 2}, {3, 3});
    WeightEmitter emitter({.bounds = {{-0.015, 0.07}, {0.01, 0.08}}, .landmarks = {{0, 0.075}}, .random_starts = 70},
                          1);
    const std::vector<Genome> first = emitter.ask(archive);
    REQUIRE(first.size() == 64);
    CHECK(first[0] == Genome{0, 0.075});
    CHECK(std::set(first.begin() + 1, first.end()) ==
          std::set<Genome>{{-0.01, 0.07}, {0, 0.07}, {0.01, 0.07}, {-0.01, 0.08}, {0, 0.08}, {0.01, 0.08}});
    CHECK(emitter.ask(archive).size() == 7);

    std::map<Genome, int> counts;  // with the new gene as -1
    for (int i = 0; i < 4000; ++i) {
        Genome child = emitter.ask(archive).at(0);
        for (double& gene : child) gene = gene <= 1 ? -1 : gene;
        ++counts[child];
    }
    for (const Genome& kind : {Genome{-1, 2}, {2, -1}, {-1, 3}, {3, -1}}) CHECK(std::abs(counts[kind] - 1000) < 100);
    CHECK(counts.size() == 4);
}

TEST_CASE("ask and tell alternate, a refused batch stays open, and a short one counts as far as it goes") {
    Scheduler search(map_elites(tenths(), {.start = {0}, .batch = 3}, 1));
    CHECK_THROWS_AS(search.tell({}), std::logic_error);
    CHECK(search.ask().size() == 3);
    CHECK_THROWS_WITH((void)search.ask(), doctest::Contains("twice"));
    CHECK_THROWS_WITH(search.tell(std::vector<Evaluation>(4)), "expected 3 evaluations, got 4");
    CHECK_THROWS_WITH(search.tell({{1, {0}}, {NAN, {0}}}), doctest::Contains("candidate 1"));
    search.tell({{1, {0}}, {4, {1}}});
    REQUIRE(search.history().size() == 1);
    CHECK(search.history()[0].evaluations == 2);
    CHECK(search.history()[0].qd_score == 5);
    CHECK(search.history()[0].coverage == 0.2);
}

TEST_CASE("CMA-MAE mixed with another emitter fills its result archive, whose score never falls") {
    const Breeding breeding{.start = {0, 0, 0}, .sigma = 0.2, .batch = 10};
    Composition parts = cma_mae(tenths(), breeding, 2, {.learning_rate = 0.1}, 1);
    parts.emitters.push_back(std::make_unique<IsoLineEmitter>(breeding, 0.2, 2));
    Scheduler search(std::move(parts));
    for (double score = 0; search.evaluations() < 3000; score = search.history().back().qd_score) {
        std::vector<Evaluation> evaluations;
        for (const Genome& x : search.ask()) evaluations.push_back({1 - std::hypot(x[1] - 0.5, x[2]), {x[0]}});
        search.tell(evaluations);
        REQUIRE(search.history().back().qd_score >= score);
    }
    CHECK(search.snapshot().qd_score > 9.5);
}

TEST_CASE("the published search replays its batches without asking, with more iterations too, and refuses others") {
    const auto make = [](std::uint64_t iterations) {
        const GenomeSpace space{.lower = {0, 0}, .upper = {1, 1}, .landmarks = {{1, 0}}};
        return make_search("weight-map-elites", {.cells = tenths(), .space = space, .random_starts = 3},
                           {.measures = {1}}, {.games = 4 + iterations});
    };
    const auto original = make(20);
    const auto replay = make(21);
    for (auto jobs = original->ask(); !jobs.empty(); jobs = original->ask()) {
        std::vector<Tally> tallies(jobs.size());
        for (std::size_t i = 0; i < jobs.size(); ++i) tallies[i].add(Result{.statistics = jobs[i].genome});
        original->tell(jobs, tallies);
        std::vector<Job> other = jobs;
        other[0].genome[0] += 0.001;
        CHECK_THROWS_AS(replay->tell(other, tallies), std::invalid_argument);
        replay->tell(jobs, tallies);
    }
    CHECK(replay->ask().at(0).candidate == 24);
    CHECK(replay->elites().size() > 1);
    for (const Elite* elite : replay->elites())
        CHECK(elite->genome == Genome{elite->tally.mean(0), elite->tally.mean(1)});
}

}  // namespace
}  // namespace troupe::qd
