#include <map>
#include <set>
#include <stdexcept>

#include <doctest/doctest.h>

#include "qd/scheduler.hpp"
#include "qd/weight_emitter.hpp"

namespace troupe::qd {
namespace {

Tally tally_of(const std::vector<double>& statistics, int games = 2) {
    Tally tally;
    for (int game = 0; game < games; ++game) tally.add({.statistics = statistics});
    return tally;
}

TEST_CASE("the emitter starts with each weight alone, then draws hundredths from 0 to 1") {
    const GridArchive archive({Bins{}});
    WeightEmitter emitter(3, 1000, 1);
    std::vector<Genome> starts;
    while (starts.size() < 1003) {
        const std::vector<Genome> batch = emitter.ask(archive);
        CHECK(batch.size() <= WeightEmitter::kLargestBatch);
        starts.insert(starts.end(), batch.begin(), batch.end());
    }
    CHECK(starts.size() == 1003);
    CHECK(std::vector(starts.begin(), starts.begin() + 3) == std::vector<Genome>{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});

    std::set<double> drawn;
    std::set<double> hundredths;
    for (std::size_t i = 3; i < starts.size(); ++i) drawn.insert(starts[i].begin(), starts[i].end());
    for (int i = 0; i <= 100; ++i) hundredths.insert(i / 100.0);
    CHECK(drawn == hundredths);
}

TEST_CASE("a child is any elite with any one weight drawn anew, all equally often") {
    GridArchive archive({Bins{0, 1, 2}});
    archive.add({.genome = {2, 2}, .objective = 1, .measures = {0}});
    archive.add({.genome = {3, 3}, .objective = 1000, .measures = {1}});
    WeightEmitter emitter(2, 0, 1);
    CHECK(emitter.ask(archive).size() == 2);

    std::map<Genome, int> counts;  // with the new weight as -1
    for (int i = 0; i < 4000; ++i) {
        Genome child = emitter.ask(archive).at(0);
        for (double& weight : child) weight = weight <= 1 ? -1 : weight;
        ++counts[child];
    }
    for (const Genome& kind : {Genome{-1, 2}, {2, -1}, {-1, 3}, {3, -1}}) CHECK(std::abs(counts[kind] - 1000) < 100);
    CHECK(counts.size() == 4);
}

struct Search {
    GridArchive archive{{Buckets{0, 10, 1}}};
    WeightEmitter emitter{3, 0, 1};
    Scheduler scheduler{archive, emitter, {.fitness = 0, .minimise = true, .measures = {1}}, 2, 99};
};

TEST_CASE_FIXTURE(Search, "the scheduler numbers candidates, and turns fitness so that higher is better") {
    const std::vector<Job> jobs = scheduler.ask();
    REQUIRE(jobs.size() == 3);
    CHECK(jobs[2].seed_of(1) == Job{.run_seed = 99, .candidate = 2}.seed_of(1));
    scheduler.tell({tally_of({50, 4}), tally_of({30, 4}), tally_of({40, 4})});
    CHECK(scheduler.games_played() == 6);
    REQUIRE(archive.elites().size() == 1);
    CHECK(archive.elites()[0].genome == Genome{0, 1, 0});
    CHECK(archive.elites()[0].objective == -30);
    CHECK(scheduler.ask().at(0).candidate == 3);
}

TEST_CASE_FIXTURE(Search, "of a batch that was cut short, only the finished candidates count") {
    CHECK(scheduler.ask().size() == 3);
    scheduler.tell({tally_of({50, 4}), tally_of({30, 7}, 1)});
    CHECK(scheduler.games_played() == 2);
    CHECK(archive.elites().size() == 1);
}

TEST_CASE_FIXTURE(Search, "ask and tell alternate") {
    CHECK_THROWS_AS(scheduler.tell({}), std::logic_error);
    CHECK(scheduler.ask().size() == 3);
    CHECK_THROWS_AS((void)scheduler.ask(), std::logic_error);
    CHECK_THROWS_WITH(scheduler.tell(std::vector<Tally>(4)), "expected 3 tallies, got 4");
}

}  // namespace
}  // namespace troupe::qd
