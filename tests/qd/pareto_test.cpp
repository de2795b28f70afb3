#include <cmath>
#include <stdexcept>

#include <doctest/doctest.h>

#include "tests/qd/noisy_cube.hpp"

namespace troupe::qd {
namespace {

Solution trade_off(double first, double second, double measure = 0) {
    return {.genome = {first}, .objective = first, .measures = {measure, 0}, .further_objectives = {second}};
}

std::vector<double> first_objectives(const Archive& archive) {
    std::vector<double> objectives;
    for (const Elite& member : archive.elites()) objectives.push_back(member.objective);
    return objectives;
}

TEST_CASE("a front refuses the dominated and the equal, and sheds what a newcomer dominates") {
    using enum Status;
    ParetoArchive archive(cube::grid(2), 5);
    CHECK(archive.add(std::vector{trade_off(1, 4), trade_off(4, 1), trade_off(1, 1)}) ==
          std::vector<Admission>{{new_cell, 1}, {new_cell, 4}, {new_cell, 1}});
    CHECK(first_objectives(archive) == std::vector<double>{4, 1});
    Solution infeasible = trade_off(9, 9, 1);
    infeasible.violation = 3;
    CHECK(archive.add(std::vector{trade_off(4, 1), trade_off(0, 2), trade_off(2, 4), infeasible}) ==
          std::vector<Admission>{{rejected, 0}, {rejected, -1}, {improved_cell, 1}, {rejected, -3}});
    CHECK(first_objectives(archive) == std::vector<double>{4, 2});
}

TEST_CASE("a full front drops its most crowded member, and never its best first objective") {
    const std::vector four = {trade_off(10, 0), trade_off(9, 20), trade_off(5, 60), trade_off(0, 100)};
    const std::vector<double> distances = crowding_distances({&four[0], &four[1], &four[2], &four[3]});
    CHECK(std::isinf(distances[0]));
    CHECK(distances[1] == doctest::Approx(0.5 + 0.6));
    CHECK(distances[2] == doctest::Approx(0.9 + 0.8));
    for (const auto& kept : {std::vector<double>{10}, {10, 0}, {10, 5, 0}}) {
        ParetoArchive archive(cube::grid(2), kept.size());
        archive.add(four);
        CHECK(first_objectives(archive) == kept);
        CHECK(archive.add(std::vector{four[1]})[0].status == Status::rejected);
    }
}

TEST_CASE("scores and parents go by cells, not by members") {
    ParetoArchive archive(cube::grid(2), 5);
    archive.add(std::vector{trade_off(1, 4), trade_off(5, 2, 1)});
    archive.add(std::vector{trade_off(2, 3), trade_off(4, 1)});
    CHECK(first_objectives(archive) == std::vector<double>{4, 2, 1, 5});
    CHECK(archive.elites()[3].cell == Cell{1, 0});
    CHECK(coverage(archive) == 0.5);
    CHECK(qd_score(archive, -1) == 5 + 6);
    CHECK(moqd_score(archive) == (4 + 4 + 1) + 10);
    CHECK(moqd_score(archive, 1.5, 2) == 0.5);

    Random random(1);
    int lone = 0;
    for (int draw = 0; draw < 1000; ++draw) lone += archive.sample(random)->at(0) == 5 ? 1 : 0;
    CHECK(std::abs(lone - 500) < 60);
}

TEST_CASE("a batch with a bad further objective is refused, and stays open") {
    Scheduler search(compose("mome", {.cells = cube::grid(), .space = cube::space(), .batch = 2}));
    const Genome first = search.ask()[0];
    CHECK_THROWS_WITH(search.tell({{1, {0, 0}, 0, {NAN}}}), doctest::Contains("not finite"));
    CHECK_THROWS_WITH(search.tell({{1, {0, 0}, 0, {1}}, {1, {1, 1}}}),
                      "candidate 1: expected 1 further objectives, got 0");
    search.tell({{1, {0, 0}}});
    CHECK(search.results().elites()[0].genome == first);
    CHECK_THROWS_AS((void)moqd_score(search.results()), std::invalid_argument);
    CHECK_THROWS_AS(ParetoArchive(cube::grid(), 0), std::invalid_argument);
}

TEST_CASE("a goal may be a mean or a spread, raised or lowered") {
    Tally tally;
    for (const double ticks : {2, 5, 8}) tally.add(Result{.statistics = {ticks, NAN}});
    Criteria criteria{.minimise = true, .further_goals = {{0}, {0, true}, {0, false, true}}};
    const Solution judged = criteria.judge(0, {}, tally);
    CHECK(judged.objective == -5);
    CHECK(judged.further_objectives == std::vector<double>{5, -5, 3});
    criteria.further_goals.push_back({1});
    CHECK_THROWS_AS((void)criteria.judge(0, {}, tally), std::invalid_argument);
}

TEST_CASE("mome nears the known front of ZDT1 in every cell") {
    // Two genes are the measures. The true front is f2 = 1 − √f1, which dominates 2/3 of the unit square.
    Scheduler search(
        compose("mome", {.cells = cube::grid(2), .space = {Genome(4, 0), Genome(4, 1), {Genome(4, 0.5)}}, .front = 20}),
        {.every = 0});
    while (search.evaluations() < 3000) {
        std::vector<Evaluation> evaluations;
        for (const Genome& x : search.ask()) {
            const double g = 1 + 9 * x[3];
            evaluations.push_back({-x[2], {x[0], x[1]}, 0, {-g * (1 - std::sqrt(x[2] / g))}});
        }
        search.tell(evaluations);
    }
    CHECK(moqd_score(search.results(), -1, -1) / 4 > 0.62);
    CHECK(moqd_score(search.results(), -1, -1) / 4 < 2.0 / 3);
}

}  // namespace
}  // namespace troupe::qd
