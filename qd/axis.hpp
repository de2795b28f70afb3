#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <variant>
#include <vector>

namespace troupe::qd {

/// Whole-number buckets, as in Guerrero-Romero and Perez-Liebana (2021). A value is first rounded, halves up.
/// {0, 100, 10} gives the cells ≤0, 1–10, 11–20, … 91–99, ≥100.
struct Buckets {
    std::int64_t min = 0;
    std::int64_t max = 1;
    std::int64_t size = 1;

    friend bool operator==(const Buckets&, const Buckets&) = default;
};

/// Equal parts of a range, as in pyribs. An inner boundary belongs to the upper cell.
struct Bins {
    double min = 0;
    double max = 1;
    std::int64_t count = 1;
    bool logarithmic = false;  ///< each part ends at the same multiple of its start; it needs min > 0

    friend bool operator==(const Bins&, const Bins&) = default;
};

/// One dimension of a grid. It needs min < max, and a size or count of at least 1.
using Axis = std::variant<Buckets, Bins>;

[[nodiscard]] bool is_valid(const Axis& axis);
[[nodiscard]] std::int64_t cell_count(const Axis& axis);

/// The cell of a finite value. One out of range goes to the nearer end.
[[nodiscard]] std::int64_t cell_of(const Axis& axis, double value);

/// The lowest value of a cell after the first: a whole number for Buckets, an inner boundary for Bins.
[[nodiscard]] double start_of(const Axis& axis, std::int64_t cell);

/// The values that fall in a cell: from the first, up to but not including the second. The end cells have no end.
[[nodiscard]] std::pair<double, double> span_of(const Axis& axis, std::int64_t cell);

/// An index along each axis.
using Cell = std::vector<std::int64_t>;

/// Throws std::invalid_argument unless there is a measure for each axis.
[[nodiscard]] Cell cell_of(std::span<const Axis> axes, std::span<const double> measures);

/// A real, since a sparse grid may have more than 64 bits can number.
[[nodiscard]] double cell_count(std::span<const Axis> axes);

}  // namespace troupe::qd
