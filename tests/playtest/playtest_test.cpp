#include <algorithm>

#include <doctest/doctest.h>

#include "core/random.hpp"
#include "playtest/detail/comparison.hpp"
#include "playtest/file.hpp"
#include "playtest/run.hpp"
#include "playtest/testers.hpp"
#include "tests/support/tiny_loaded.hpp"

namespace troupe::playtest {
namespace {

using detail::compare;
using detail::Paired;

const Measure kKills{.name = "kills", .threshold = 40, .least = 1};

TEST_CASE("an interval is the paired t interval, worked by hand") {
    // The differences are 4, 5, 6 and 5. Their squares about the mean sum to 2, and the imagined game adds 25, so the
    // standard error is sqrt(27) / 4. For 4 degrees of freedom, 0.25% of t lies beyond 5.5976.
    const Paired games{{1, 2, 3, 4}, {5, 7, 9, 9}};
    const Change team = compare(kKills, {&games, 1}, 1).at(0);
    CHECK(team.before == 2.5);
    CHECK(team.after == 7.5);
    CHECK(team.high == doctest::Approx(5 + 5.5976 * 1.299038).epsilon(1e-4));
    CHECK(team.weight == Weight::unclear);
    CHECK(compare(kKills, {&games, 1}, 7).at(0).high > team.high);
}

/// Eight testers of twenty games, whose kills are uniform on 0 to 10 before, and `shift` more after.
std::vector<Change> compare_noise(Seed seed, double shift) {
    Random random(seed);
    std::vector<Paired> testers(8);
    for (Paired& tester : testers) {
        for (int game = 0; game < 20; ++game) {
            tester.before.push_back(10 * random.uniform());
            tester.after.push_back(10 * random.uniform() + shift);
        }
    }
    return compare(kKills, testers, 1);
}

TEST_CASE("all the intervals hold the truth at once in 99 comparisons of 100") {
    int missed = 0;
    for (Seed seed = 0; seed < 500; ++seed) {
        missed += std::ranges::any_of(compare_noise(seed, 0), [](const Change& c) { return c.low > 0 || c.high < 0; });
    }
    CHECK(missed <= 5);
}

TEST_CASE("a change is large in either direction, and small if it is sure but under the threshold") {
    CHECK(compare_noise(1, 8).at(0).weight == Weight::large);
    CHECK(compare_noise(1, -4).at(0).weight == Weight::large);
    CHECK(compare_noise(1, 2).at(0).weight == Weight::small);
}

TEST_CASE("a hand-written game is playtested as VGDL is, with the same result on any number of threads") {
    const std::array sides{Versions<LoadedGame>{testing::tiny_loaded(), testing::tiny_loaded()}};
    const Plan plan{.games = 4, .effort = {100'000}};
    const std::vector<Tester> testers = stock_testers(Catalogue().behaviours);
    const Playtest result = run_playtests(testers, sides, plan, {}).levels.at(0).playtest;
    REQUIRE_FALSE(result.changes.empty());
    CHECK(std::ranges::all_of(result.changes, [](const Change& change) { return change.before == change.after; }));
    CHECK(result.passes());
    CHECK(playtest_json(result, Detail::all) ==
          playtest_json(run_playtests(testers, sides, plan, {.threads = 4}).levels.at(0).playtest, Detail::all));
}

}  // namespace
}  // namespace troupe::playtest
