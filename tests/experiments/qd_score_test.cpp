#include "experiments/search/qd_score.hpp"

#include <doctest/doctest.h>

#include "experiments/search/chronicle.hpp"
#include "qd/archives/grid.hpp"

namespace troupe {
namespace {

const qd::Grid kTwoCells({qd::Bins{0, 1, 2}});

TEST_CASE("a worst that nobody gave is 0 if that serves, or else the next round number") {
    CHECK(worst_beyond(0, false) == 0);
    CHECK(worst_beyond(7, false) == 0);
    CHECK(worst_beyond(-7, false) == -10);
    CHECK(worst_beyond(-7, true) == 0);
    CHECK(worst_beyond(0, true) == 1);
    CHECK(worst_beyond(20, true) == 50);
    CHECK(worst_beyond(0.013, true) == 0.02);
}

TEST_CASE("a whole history counts from one worst, and no elite counts against it") {
    const auto scores = [](std::optional<double> worst) {
        const qd::Criteria criteria{.minimise = true, .measures = {1}};
        std::vector<qd::Elite> all;
        for (const std::vector<double>& result : {std::vector{4.0, 0.0}, {18.0, 1.0}, {9.0, 1.0}}) {
            Tally tally;
            tally.add(Result{result});
            all.push_back({criteria.judge(all.size(), {}, tally)});
        }
        Chronicle chronicle(criteria);
        chronicle.note(1, {all.data()});
        chronicle.note(2, {all.data(), &all[1]});
        chronicle.note(3, {all.data(), &all[2]});
        Roster roster{.minimise = true};
        chronicle.close(roster, kTwoCells, worst, {});
        return std::vector{roster.history[0].qd_score, roster.history[1].qd_score, roster.history[2].qd_score};
    };
    CHECK(scores(std::nullopt) == std::vector<double>{16, 18, 27});
    CHECK(scores(10) == std::vector<double>{6, 6, 7});
}

TEST_CASE("two elites that may well share a cell count for less than two") {
    // The second is on the boundary: half the time it adds its 6, and half the time it hides behind the first.
    const std::vector<Elite> elites = {{.cell = {0}, .fitness = 11, .beliefs = {{10, 0}, {0.1, 0}}},
                                       {.cell = {1}, .fitness = 7, .beliefs = {{6, 0}, {0.5, 0.01}}}};
    CHECK(expected_qd_score(elites, kTwoCells, 0, false) == doctest::Approx(13).epsilon(0.01));
}

}  // namespace
}  // namespace troupe
