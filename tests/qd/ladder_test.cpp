#include "qd/noisy/ladder.hpp"

#include <cmath>

#include <doctest/doctest.h>

#include "qd/archives/grid.hpp"
#include "qd/noisy/doubt.hpp"

namespace troupe::qd {
namespace {

using doctest::Approx, doctest::Contains;
using Ids = std::vector<std::size_t>;

struct Table {
    Criteria criteria{.fitness = 0, .measures = {1}, .violation = 2};
    Ladder ladder{std::make_shared<Grid>(std::vector<Axis>{Buckets{0, 10, 1}}), criteria};

    /// 100 games of that fitness, whose measures have an sd of 2.
    void play_noisily(std::uint64_t id, double fitness, double measure) {
        Tally tally;
        for (int game = 0; game < 100; ++game)
            tally.add(Result{.statistics = {fitness, measure + (game % 2 == 0 ? 2 : -2), 0}});
        ladder.add(std::vector{criteria.judge(id, {}, tally)});
    }

    Admission play(std::uint64_t id, const std::vector<double>& fitnesses, double measure, double violation = 0) {
        Tally tally;
        for (const double fitness : fitnesses)
            tally.add(Result{.statistics = {fitness, measure, violation}, .visits = {1}});
        return ladder.add(std::vector{criteria.judge(id, {}, tally)}).at(0);
    }
};

TEST_CASE_FIXTURE(Table, "a lucky few games rank below many that are nearly as good") {
    play(0, {6, 14, 6, 14, 6, 14, 6, 14, 10}, 3);  // 128 of squares, on 8 degrees of freedom
    play(1, {11}, 3);
    // The second candidate has only the first one's variance to go by.
    CHECK(ladder.records()[1].estimates[0].variance == Approx(16));
    CHECK(ladder.records()[0].estimates[0].variance == Approx(16 / 9.0));
    CHECK(ladder.standings().at({3}) == Ids{0, 1});
}

TEST_CASE_FIXTURE(Table, "one safely inside its cell leads one on its edge that is a little fitter, but not much") {
    play_noisily(0, 0, 9);  // so that objectives span 100 or more
    play_noisily(1, 100, 3.45);
    play_noisily(2, 95, 3);
    CHECK(ladder.standings().at({3}) == Ids{2, 1});
    play_noisily(3, 200, 3.45);
    CHECK(ladder.standings().at({3}).front() == 3);
}

TEST_CASE_FIXTURE(Table, "games go first where a cell is in doubt") {
    play_noisily(0, 1, 1);
    play_noisily(1, 1, 4.45);
    play_noisily(2, 1, 8);
    CHECK(most_doubtful(ladder).at(0) == 1);
}

TEST_CASE_FIXTURE(Table, "more games move a leader to another cell, and the runner-up takes its place") {
    play(0, {9, 9}, 3);
    play(1, {1, 1}, 3);
    play(0, {9, 9}, 7);
    CHECK(ladder.standings() == Ladder::Standings{{{3}, {1}}, {{5}, {0}}});
    CHECK(ladder.records()[0].tally.games() == 4);
}

TEST_CASE_FIXTURE(Table, "a cell keeps eight contenders, and the rest only their statistics") {
    for (std::uint64_t id = 0; id < 10; ++id) play(id, {static_cast<double>(id)}, 3);
    CHECK(ladder.standings().at({3}) == Ids{9, 8, 7, 6, 5, 4, 3, 2});
    CHECK(ladder.records()[1].tally.visits().empty());
    CHECK(ladder.records()[1].objective == 1);
}

TEST_CASE_FIXTURE(Table, "a newcomer is measured against the elite, and the infeasible rank last and are no elites") {
    CHECK(play(0, {9}, 3, /*violation=*/1) == Admission{Status::rejected, -1});
    CHECK(ladder.elites().empty());
    CHECK(play(1, {2}, 3) == Admission{Status::new_cell, 2});
    CHECK(play(2, {1}, 3) == Admission{Status::rejected, -1});
    CHECK(play(3, {5}, 3) == Admission{Status::improved_cell, 3});
    CHECK(ladder.standings().at({3}) == Ids{3, 1, 2, 0});
}

TEST_CASE_FIXTURE(Table, "a result that is not finite, or not the next, is refused by name") {
    play(0, {1}, 3);
    CHECK_THROWS_WITH(play(1, {NAN}, 3), Contains("candidate 1 has a fitness or a measure that is not finite"));
    CHECK_THROWS_WITH(play(0, {1}, INFINITY), Contains("candidate 0"));
    CHECK_THROWS_WITH(play(5, {1}, 3), Contains("not the next games of candidate 5"));
}

}  // namespace
}  // namespace troupe::qd
