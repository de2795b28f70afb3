#pragma once

#include <span>
#include <vector>

#include "qd/axis.hpp"

namespace troupe::qd {

/// A mean, and the variance of that mean.
struct Estimate {
    double mean = 0;
    double variance = 0;

    /// The chance that the true value is below that one.
    [[nodiscard]] double chance_below(double value) const;

    friend bool operator==(const Estimate&, const Estimate&) = default;
};

/// Cuts the space of measures into cells.
class Partition {
public:
    virtual ~Partition() = default;

    /// The cell of finite measures; one out of range goes to the nearest cell.
    /// Throws std::invalid_argument unless there is a measure for each dimension.
    [[nodiscard]] virtual Cell cell_of(std::span<const double> measures) const = 0;
    /// A real, since a grid may have more cells than 64 bits can number.
    [[nodiscard]] virtual double cell_count() const = 0;
    /// The length of each measure's range.
    [[nodiscard]] virtual std::span<const double> widths() const = 0;
    /// The cells beside that one, if the partition knows them.
    [[nodiscard]] virtual std::vector<Cell> neighbours(const Cell&) const { return {}; }
    /// The chance that the true measures lie in a cell. Unless overridden, it is counted over a fixed sample.
    [[nodiscard]] virtual double chance_in(const Cell& cell, std::span<const Estimate> measures) const;
};

}  // namespace troupe::qd
