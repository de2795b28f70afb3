#pragma once

#include <span>

#include "qd/axis.hpp"

namespace troupe::qd {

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
};

}  // namespace troupe::qd
