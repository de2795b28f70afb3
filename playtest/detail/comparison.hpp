#pragma once

#include <span>
#include <vector>

#include "playtest/playtest.hpp"
#include "playtest/thresholds.hpp"

namespace troupe::playtest::detail {

/// That all the intervals of a playtest hold at once.
inline constexpr double kConfidence = 0.99;

/// One measure of one tester, on the baseline and on the level. Game n has the same seed on both.
struct Paired {
    std::vector<double> before;
    std::vector<double> after;
};

/// The whole team's change, and then each tester's. `measures` is how many are compared in this way.
[[nodiscard]] std::vector<Change> compare(const Measure& measure, std::span<const Paired> testers,
                                          std::size_t measures);

}  // namespace troupe::playtest::detail
