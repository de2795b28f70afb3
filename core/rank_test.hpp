#pragma once

#include <span>
#include <vector>

namespace troupe {

struct RankTest {
    double superiority = 0.5;  ///< the chance that a value of the first sample beats one of the second; ties count half
    double p = 1;              ///< two-sided
};

/// The test of Mann and Whitney (1947). It is exact, ties included, for up to 100 values in all, and otherwise takes
/// the normal approximation. Neither sample may be empty.
[[nodiscard]] RankTest rank_test(std::span<const double> first, std::span<const double> second);

/// The same p-values, raised to allow for having made them all (Holm, 1979).
[[nodiscard]] std::vector<double> holm_adjusted(std::vector<double> p_values);

}  // namespace troupe
