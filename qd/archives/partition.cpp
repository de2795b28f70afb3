#include "qd/archives/partition.hpp"

#include <cmath>

#include "qd/normal.hpp"

namespace troupe::qd {

double Estimate::chance_below(double value) const {
    constexpr double kLeastVariance = 1e-18;
    return std::erfc((mean - value) / std::sqrt(2 * variance + kLeastVariance)) / 2;
}

double Partition::chance_in(const Cell& cell, std::span<const Estimate> measures) const {
    constexpr int kDraws = 64;  // for a standard error of at most 1/16
    Random random(0);
    std::vector<double> drawn;
    double inside = 0;
    for (int draw = 0; draw < kDraws; ++draw, drawn.clear()) {
        for (const auto& [mean, variance] : measures) drawn.push_back(mean + std::sqrt(variance) * normal(random));
        inside += cell_of(drawn) == cell ? 1 : 0;
    }
    return inside / kDraws;
}

}  // namespace troupe::qd
