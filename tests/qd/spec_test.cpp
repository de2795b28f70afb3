#include <algorithm>
#include <set>
#include <stdexcept>

#include <doctest/doctest.h>

#include "tests/qd/noisy_cube.hpp"

namespace troupe::qd {
namespace {

Setup on_cube() { return {.cells = cube::grid(), .space = cube::space(), .batch = 24, .cma_emitters = 3, .seed = 1}; }

/// Tells one search the batches of another for a while, and checks that both then ask for the same.
void check_resumes(NoisySearch& original, NoisySearch& resumed, int told_only) {
    int batches = 0;
    for (auto jobs = original.ask(); !jobs.empty(); jobs = original.ask()) {
        if (++batches > told_only) REQUIRE(std::ranges::equal(resumed.ask(), jobs, {}, &Job::genome, &Job::genome));
        const std::vector<Tally> tallies = cube::play(jobs);
        original.tell(jobs, tallies);
        resumed.tell(jobs, tallies);
    }
    CHECK(batches > told_only + 1);
    CHECK(std::ranges::equal(original.elites(), resumed.elites(), {}, &Elite::id, &Elite::id));
}

TEST_CASE("bandit, pioneer, dns and mome go on from batches that they are only told, to a last one that is cut short") {
    Criteria criteria = cube::kCriteria;
    criteria.further_goals = {{.statistic = 0, .minimise = true, .of_spread = true}};
    for (const std::string algorithm : {"bandit", "pioneer", "dns", "mome"}) {
        CAPTURE(algorithm);
        const auto make = [&] { return make_search(algorithm, on_cube(), criteria, {.games = 1000, .each = 2}); };
        check_resumes(*make(), *make(), 12);
    }
}

TEST_CASE("bandit and pioneer can be raced, and resumed") {
    const Setup setup = on_cube();
    for (const std::string algorithm : {"bandit", "pioneer"}) {
        CAPTURE(algorithm);
        const auto make = [&] {
            return std::make_unique<Racing>(setup.cells, compose(algorithm, setup).emitters, setup.space,
                                            cube::kCriteria, Budget{.games = 3000}, 1);
        };
        check_resumes(*make(), *make(), 5);
    }
}

TEST_CASE("listed emitters replace an algorithm's own, share its batch, and have seeds and sigmas of their own") {
    Setup setup = on_cube();
    setup.space.draw = nullptr;  // which auto's own emitter needs
    setup.emitters = {{EmitterKind::gaussian, 0}, {EmitterKind::gaussian}, {EmitterKind::gaussian}, {EmitterKind::cma}};
    for (const std::string& algorithm : algorithm_names()) {
        CAPTURE(algorithm);
        Scheduler search(compose(algorithm, setup));
        const std::span<const Genome> genomes = search.ask();
        const int share = algorithm == "bandit" ? 8 : 6;  // a bandit runs three of the four
        CHECK(genomes.size() == 24);
        CHECK(std::ranges::count(genomes, setup.space.landmarks[0]) == share);
        CHECK(std::set(genomes.begin(), genomes.end()).size() == 24 - share + 1);
    }
}

TEST_CASE("each kind of emitter can be made from a spec") {
    Setup setup = on_cube();
    CHECK_THROWS_AS((void)make_emitter({EmitterKind::mutation}, setup), std::invalid_argument);
    setup.space.mutate = [draw = setup.space.draw](const Genome&, Random& random) { return draw(random); };
    for (std::size_t kind = 0; kind < kEmitterKindNames.size(); ++kind)
        CHECK_FALSE(make_emitter({static_cast<EmitterKind>(kind)}, setup)->ask(EliteArchive(setup.cells)).empty());
    CHECK(kEmitterKindNames.at(static_cast<std::size_t>(EmitterKind::model)) == "model");
    CHECK(kRankerNames.at(static_cast<std::size_t>(Ranker::two_stage_direction)) == "two-stage-direction");
}

TEST_CASE("all but cma-mae, dns and mome are elitist") {
    for (const std::string& name : algorithm_names())
        CHECK(is_elitist(name) == (name != "cma-mae" && name != "dns" && name != "mome"));
}

}  // namespace
}  // namespace troupe::qd
