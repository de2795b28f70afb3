#pragma once

#include <limits>

namespace troupe {

/// Scales a behaviour's raw values against the lowest and highest that it has given in this game.
class Scale {
public:
    void begin_decision() { raised_ = lowered_ = 0; }

    /// From 0 to 1, except that each further record within a decision goes a little beyond, so that it stands out.
    double operator()(double raw) {
        if (raw >= lowest_ && raw <= highest_) [[likely]]
            return (raw - lowest_) / span_ + middle_;
        return record(raw);
    }

private:
    [[gnu::noinline]] double record(double raw) {
        constexpr double kBeyond = 0.01;
        if (lowest_ > highest_) {
            lowest_ = highest_ = raw;
            return middle_;
        }
        const bool is_highest = raw > highest_;
        (is_highest ? highest_ : lowest_) = raw;
        span_ = highest_ - lowest_;
        middle_ = 0;
        return is_highest ? 1 + kBeyond * raised_++ : -kBeyond * lowered_++;
    }

    double lowest_ = std::numeric_limits<double>::infinity();
    double highest_ = -std::numeric_limits<double>::infinity();
    // While the bounds are equal, these make the usual formula give 0.5.
    double span_ = 1;
    double middle_ = 0.5;
    int raised_ = 0;
    int lowered_ = 0;
};

}  // namespace troupe
