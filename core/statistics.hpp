#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace troupe {

struct Summary {
    double mean = 0;
    double sd = 0;  ///< of the sample, with n − 1; 0 for a single value
    double min = 0;
    double max = 0;

    /// Of the mean, if it is of that many values.
    [[nodiscard]] double standard_error(std::uint64_t count) const {
        return count == 0 ? 0 : sd / std::sqrt(static_cast<double>(count));
    }

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// Summarises values as they come, without keeping them.
class RunningStatistic {
public:
    /// All that it holds.
    struct Sums {
        std::uint64_t count = 0;
        // A sum, not a running mean: whole numbers add exactly, so a mean of 2.5 is not rounded into the bucket below.
        double sum = 0;
        double squares = 0;  ///< of the distances from the mean
        double min = 0;
        double max = 0;
    };

    RunningStatistic() = default;
    explicit RunningStatistic(const Sums& sums) : sums_(sums) {}

    void add(double value) { add(RunningStatistic({.count = 1, .sum = value, .min = value, .max = value})); }

    /// The update of Chan, Golub and LeVeque (1979).
    void add(const RunningStatistic& other) {
        const Sums& more = other.sums_;
        if (more.count == 0) return;
        if (sums_.count == 0) {
            sums_ = more;
            return;
        }
        const double gap = other.mean() - mean();
        const double share = static_cast<double>(more.count) / static_cast<double>(sums_.count + more.count);
        sums_ = {.count = sums_.count + more.count,
                 .sum = sums_.sum + more.sum,
                 .squares = sums_.squares + more.squares + gap * gap * share * static_cast<double>(sums_.count),
                 .min = std::min(sums_.min, more.min),
                 .max = std::max(sums_.max, more.max)};
    }

    [[nodiscard]] double mean() const { return sums_.count == 0 ? 0 : sums_.sum / static_cast<double>(sums_.count); }

    /// All zeros before the first value.
    [[nodiscard]] Summary summary() const {
        const double variance = sums_.min == sums_.max ? 0 : sums_.squares / static_cast<double>(sums_.count - 1);
        return {.mean = mean(), .sd = std::sqrt(variance), .min = sums_.min, .max = sums_.max};
    }

    [[nodiscard]] const Sums& sums() const { return sums_; }

private:
    Sums sums_;
};

}  // namespace troupe
