#include "experiments/search/features.hpp"

#include <algorithm>
#include <cmath>

#include <doctest/doctest.h>

namespace troupe {
namespace {

Feature complete(const Feature& feature, const std::vector<Summary>& seen, std::size_t tiles = 50) {
    return completed(feature, {.last_tick = 198, .navigable = std::vector(tiles, true)}, seen);
}

TEST_CASE("a range reaches a quarter beyond the first means, to round numbers") {
    CHECK(complete({"hits"}, {{10, 1, 8, 12}, {1500, 20, 0, 1900}}) == Feature{"hits", 0, 2000, 200});
    CHECK(complete({"score"}, {{-4, 1, -6, 0}, {4, 1, 2, 6}}) == Feature{"score", -6, 6, 1});
}

TEST_CASE("candidates that differ only by luck get a range as wide as their games vary") {
    CHECK(complete({"hits"}, {{499, 100, 0, 900}, {501, 100, 0, 900}}) == Feature{"hits", 380, 620, 20});
}

TEST_CASE("a range stays within what the level allows") {
    CHECK(complete({"wins"}, {{0, 0, 0, 0}}) == Feature{"wins", 0, 100, 10});
    CHECK(complete({"exploration"}, {}) == Feature{"exploration", 0, 100, 10});
    CHECK(complete({"exploration"}, {}, 2000) == Feature{"exploration", 0, 10, 1});
    CHECK(complete({"explored"}, {{2, 1, 1, 3}, {48, 1, 45, 50}}) == Feature{"explored", 0, 50, 5});
    CHECK(complete({"kills"}, {{0, 0, 0, 0}}) == Feature{"kills", 0, 10, 1});
}

TEST_CASE("whatever was given and whatever was seen, the axis is valid and keeps what was given") {
    Random random(1);
    const std::vector<double> values{-1e9, -70, -0.5, 0, 1, 2.5, 100, 5000, 1e9};
    const auto any = [&] { return values[random.below(values.size())]; };
    const std::vector<std::string> names{"score", "wins", "ticks", "discovery"};
    for (int trial = 0; trial < 5000; ++trial) {
        Feature given{names[random.below(names.size())]};
        if (random.below(2) == 0) given.min = any();
        if (random.below(2) == 0) given.max = any();
        if (given.min.value_or(-1e9) >= given.max.value_or(1e9)) continue;
        const auto is_whole = [](std::optional<double> bound) { return std::fmod(bound.value_or(0), 1) == 0; };
        if (random.below(3) == 0) {
            given.bins = 7;
        } else if (random.below(2) == 0 && is_whole(given.min) && is_whole(given.max)) {
            given.bucket = random.below(2) == 0 ? 3 : kLargestBound;
        }
        std::vector<Summary> seen(random.below(3));
        for (Summary& summary : seen) summary.mean = summary.min = summary.max = any() * (1 + random.below(2));

        const Feature feature = complete(given, seen);
        CAPTURE(trial);
        REQUIRE(qd::is_valid(axis_of(feature)));
        REQUIRE(std::max(-*feature.min, *feature.max) <= 1e9);
        REQUIRE(feature.bucket.has_value() != feature.bins.has_value());
        REQUIRE(feature.min == given.min.value_or(*feature.min));
        REQUIRE(feature.max == given.max.value_or(*feature.max));
        REQUIRE((!given.bucket || feature.bucket == given.bucket));
        REQUIRE(complete(feature, {}) == feature);
    }
}

}  // namespace
}  // namespace troupe
