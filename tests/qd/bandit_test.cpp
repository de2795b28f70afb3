#include <cmath>
#include <stdexcept>

#include <doctest/doctest.h>

#include "tests/qd/noisy_cube.hpp"

namespace troupe::qd {
namespace {

/// Gives copies of its own number.
struct Numbered : Emitter {
    double number = 0;
    std::size_t batch = 4;
    bool midway = false;
    std::vector<Genome> heard;

    std::vector<Genome> ask(const Archive&) override { return std::vector<Genome>(batch, Genome{number}); }
    void tell(const Archive&, std::span<const Solution> told, std::span<const Admission>) override {
        for (const Solution& solution : told) heard.push_back(solution.genome);
    }
    [[nodiscard]] bool is_midway() const override { return midway; }
};

struct TwoOfThree {
    std::vector<Numbered*> arms;
    BanditEmitter bandit{pool(), 2};
    EliteArchive archive{cube::grid()};

    std::vector<std::unique_ptr<Emitter>> pool() {
        std::vector<std::unique_ptr<Emitter>> emitters;
        for (const double number : {0, 1, 2}) {
            auto arm = std::make_unique<Numbered>();
            arm->number = number;
            arms.push_back(arm.get());
            emitters.push_back(std::move(arm));
        }
        return emitters;
    }

    /// Accepts that many genomes of each emitter that runs, and says which ran.
    std::vector<double> turn(std::vector<int> accepted) {
        std::vector<double> ran;
        std::vector<Solution> batch;
        std::vector<Admission> admissions;
        for (const Genome& genome : bandit.ask(archive)) {
            if (ran.empty() || ran.back() != genome[0]) ran.push_back(genome[0]);
            batch.push_back({.genome = genome});
            const int left = accepted[static_cast<std::size_t>(genome[0])]--;
            admissions.push_back({left > 0 ? Status::improved_cell : Status::rejected});
        }
        bandit.tell(archive, batch, admissions);
        return ran;
    }
};

TEST_CASE_FIXTURE(TwoOfThree, "a bandit runs the untried first, and then the highest scores") {
    CHECK(turn({1, 3, 0}) == std::vector<double>{0, 1});
    CHECK(bandit.score(0) == doctest::Approx(0.279435));  // 1/4 + 0.05 √(ln 4 / 4)
    CHECK(std::isinf(bandit.score(2)));
    CHECK(turn({0, 0, 2}) == std::vector<double>{2, 1});
    CHECK(bandit.score(1) == doctest::Approx(0.398663));  // 3/8 + 0.05 √(ln 6 / 8)
    CHECK(turn({0, 0, 0}) == std::vector<double>{2, 1});
    // 2/8 and 1/4 are equal, so the less tried leads; 3/12 is the most tried.
    CHECK(turn({0, 0, 0}) == std::vector<double>{0, 2});
    CHECK(arms[1]->heard == std::vector<Genome>(12, Genome{1}));
}

TEST_CASE_FIXTURE(TwoOfThree, "an emitter that is midway keeps its place, and one with nothing new gives it up") {
    turn({0, 0, 0});
    CHECK(bandit.score(0) == 0);
    arms[1]->midway = true;
    CHECK(turn({0, 0, 0}) == std::vector<double>{1, 2});
    arms[0]->batch = 0;
    CHECK(turn({0, 0, 0}) == std::vector<double>{1, 2});
    arms[1]->batch = arms[2]->batch = 0;
    CHECK(bandit.ask(archive).empty());
}

TEST_CASE_FIXTURE(TwoOfThree, "a bandit's batch that is cut short counts for nobody") {
    CHECK(bandit.ask(archive).size() == 8);
    CHECK_THROWS_AS(bandit.tell(archive, {}, {}), std::invalid_argument);
    CHECK(turn({4, 0, 0}) == std::vector<double>{0, 1});
    CHECK(arms[0]->heard.size() == 4);
    CHECK_THROWS_AS(BanditEmitter(pool(), 4), std::invalid_argument);
    CHECK_THROWS_AS(BanditEmitter(pool(), 0), std::invalid_argument);
}

TEST_CASE("CMA-ES is midway from its first batch until it restarts") {
    const Setup setup{.cells = cube::grid(), .space = cube::space(), .batch = 4};
    Composition parts{std::make_unique<EliteArchive>(setup.cells)};
    const Emitter& emitter = *parts.emitters.emplace_back(make_emitter({EmitterKind::cma}, setup));
    Scheduler search(std::move(parts));
    CHECK_FALSE(emitter.is_midway());
    for (const bool any_accepted : {true, false}) {
        (void)search.ask();
        search.tell({{1, {0, 0}}, {2, {0, 0}}, {3, {0, 0}}, {4, {0, 0}}});
        CHECK(emitter.is_midway() == any_accepted);
    }
}

}  // namespace
}  // namespace troupe::qd
