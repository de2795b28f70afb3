#include "core/spread.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace troupe {

Spread spread_of(const std::vector<double>& values) {
    const Summary summary = summary_of(values);
    return {.mean = summary.mean,
            .cv = summary.mean == 0 ? 0 : summary.sd / summary.mean,
            .p5 = percentile(values, 0.05),
            .median = percentile(values, 0.5),
            .p95 = percentile(values, 0.95)};
}

Summary summary_of(std::span<const double> values) {
    RunningStatistic running;
    for (const double value : values) running.add(value);
    return running.summary();
}

double percentile(std::vector<double> values, double share) {
    const double rank = share * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(rank);
    std::ranges::nth_element(values, below);
    if (below + 1 == values.end()) return *below;
    return *below + (rank - std::floor(rank)) * (*std::min_element(below + 1, values.end()) - *below);
}

}  // namespace troupe
