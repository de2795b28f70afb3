#pragma once

#include <span>
#include <vector>

#include "qd/archives/partition.hpp"
#include "qd/axis.hpp"

namespace troupe::qd {

/// A grid in any number of dimensions. It stores nothing for each cell.
class Grid final : public Partition {
public:
    /// Throws std::invalid_argument unless there is an axis, and all are valid.
    explicit Grid(std::vector<Axis> axes);

    [[nodiscard]] Cell cell_of(std::span<const double> measures) const override { return qd::cell_of(axes_, measures); }
    [[nodiscard]] double cell_count() const override { return qd::cell_count(axes_); }
    [[nodiscard]] std::span<const double> widths() const override { return widths_; }
    /// One step along one axis.
    [[nodiscard]] std::vector<Cell> neighbours(const Cell& cell) const override;
    [[nodiscard]] double chance_in(const Cell& cell, std::span<const Estimate> measures) const override;

private:
    std::vector<Axis> axes_;
    std::vector<double> widths_;
};

}  // namespace troupe::qd
