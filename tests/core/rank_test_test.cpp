#include "core/rank_test.hpp"

#include <doctest/doctest.h>

namespace troupe {
namespace {

using Values = std::vector<double>;

TEST_CASE("a clean sweep is two of all the ways to deal the ranks") {
    const RankTest sweep = rank_test(Values{6, 7, 8, 9, 10}, Values{1, 2, 3, 4, 5});
    CHECK(sweep.superiority == 1);
    CHECK(sweep.p == doctest::Approx(2 / 252.0));
    CHECK(rank_test(Values{1}, Values{2}).p == 1);
}

TEST_CASE("ties share their ranks") {
    // The ranks are 1, 2.5 | 2.5, 4, 5. Of the ten pairs, two sum to 3.5 and one to 9: as far from 6, or farther.
    const RankTest test = rank_test(Values{1, 2}, Values{2, 3, 4});
    CHECK(test.superiority == doctest::Approx(0.5 / 6));
    CHECK(test.p == doctest::Approx(0.3));
    CHECK(rank_test(Values(3, 7), Values(200, 7)).p == 1);
}

TEST_CASE("large samples get nearly what the exact test gives for slightly smaller ones") {
    const auto p_of = [](int count) {
        Values low;
        Values high;
        for (int i = 0; i < count; ++i) {
            low.push_back(i);
            high.push_back(i + 5.5);
        }
        return rank_test(low, high).p;
    };
    CHECK(p_of(51) == doctest::Approx(p_of(50)).epsilon(0.005));
}

TEST_CASE("Holm's correction multiplies by the number of tests that are left, and never lowers a later one") {
    CHECK(holm_adjusted({0.25, 0.0625, 0.75, 0.3125}) == Values{0.75, 0.25, 0.75, 0.75});
}

}  // namespace
}  // namespace troupe
