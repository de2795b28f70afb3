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

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// Summarises values as they come, without keeping them.
class RunningStatistic {
public:
    void add(double value) {
        const double before = count_ == 0 ? value : mean();
        min_ = count_ == 0 ? value : std::min(min_, value);
        max_ = count_ == 0 ? value : std::max(max_, value);
        ++count_;
        sum_ += value;
        squares_ += (value - before) * (value - mean());  // Welford's update
    }

    [[nodiscard]] double mean() const { return count_ == 0 ? 0 : sum_ / static_cast<double>(count_); }

    /// All zeros before the first value.
    [[nodiscard]] Summary summary() const {
        const double variance = min_ == max_ ? 0 : std::max(0.0, squares_) / static_cast<double>(count_ - 1);
        return {.mean = mean(), .sd = std::sqrt(variance), .min = min_, .max = max_};
    }

private:
    std::uint64_t count_ = 0;
    // A sum, not a running mean: whole numbers add exactly, so a mean of 2.5 is not rounded into the bucket below.
    double sum_ = 0;
    double squares_ = 0;  ///< of the distances from the mean
    double min_ = 0;
    double max_ = 0;
};

}  // namespace troupe
