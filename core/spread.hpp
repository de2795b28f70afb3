#pragma once

#include <span>
#include <vector>

#include "core/statistics.hpp"

/// How much a measure varies. All of these need at least one value.
namespace troupe {

struct Spread {
    double mean = 0;
    double cv = 0;  ///< the sample's standard deviation over its mean; 0 if the mean is
    double p5 = 0;
    double median = 0;
    double p95 = 0;
};

[[nodiscard]] Spread spread_of(const std::vector<double>& values);

[[nodiscard]] Summary summary_of(std::span<const double> values);

/// Interpolates between neighbours in rank: a `share` of 0 gives the least value, and 1 the greatest.
[[nodiscard]] double percentile(std::vector<double> values, double share);

}  // namespace troupe
