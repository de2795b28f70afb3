#include "qd/axis.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

#include <fmt/format.h>

#include "qd/portable_math.hpp"

namespace troupe::qd {
namespace {

/// pyribs's allowance for rounding, by which 0.3 of [0, 1] in ten bins is in bin 3. It shrinks with a narrower range.
constexpr double kBoundarySlack = 1e-6;

/// The same parts, of the values' logarithms.
Bins of_logarithms(const Bins& bins) { return {portable::log(bins.min), portable::log(bins.max), bins.count}; }

}  // namespace

bool is_valid(const Axis& axis) {
    if (const auto* buckets = std::get_if<Buckets>(&axis)) return buckets->min < buckets->max && buckets->size >= 1;
    const auto& bins = std::get<Bins>(axis);
    return bins.min < bins.max && std::isfinite(bins.max - bins.min) && bins.count >= 1 &&
           (!bins.logarithmic || bins.min > 0);
}

std::int64_t cell_count(const Axis& axis) {
    if (const auto* bins = std::get_if<Bins>(&axis)) return bins->count;
    const auto& [min, max, size] = std::get<Buckets>(axis);
    const std::int64_t between = max - min - 1;
    return 2 + (between + size - 1) / size;
}

std::int64_t cell_of(const Axis& axis, double value) {
    // Both kinds clamp while the value is still a real: a huge one would overflow an integer.
    const std::int64_t last = cell_count(axis) - 1;
    if (const auto* bins = std::get_if<Bins>(&axis)) {
        if (bins->logarithmic) return cell_of(of_logarithms(*bins), portable::log(std::max(value, bins->min)));
        const double scaled = static_cast<double>(bins->count) * (value - bins->min) +
                              kBoundarySlack * std::min(1.0, bins->max - bins->min);
        return static_cast<std::int64_t>(std::clamp(scaled / (bins->max - bins->min), 0.0, static_cast<double>(last)));
    }
    const auto& [min, max, size] = std::get<Buckets>(axis);
    const double rounded = std::floor(value + 0.5);
    if (rounded <= static_cast<double>(min)) return 0;
    if (rounded >= static_cast<double>(max)) return last;
    return 1 + (static_cast<std::int64_t>(rounded) - min - 1) / size;
}

double start_of(const Axis& axis, std::int64_t cell) {
    if (const auto* bins = std::get_if<Bins>(&axis)) {
        if (bins->logarithmic) return portable::exp(start_of(of_logarithms(*bins), cell));
        return bins->min + (bins->max - bins->min) * static_cast<double>(cell) / static_cast<double>(bins->count);
    }
    const auto& [min, max, size] = std::get<Buckets>(axis);
    return static_cast<double>(std::min(max, min + 1 + (cell - 1) * size));
}

std::pair<double, double> span_of(const Axis& axis, std::int64_t cell) {
    constexpr double kNoEnd = std::numeric_limits<double>::infinity();
    const double rounding = std::holds_alternative<Buckets>(axis) ? 0.5 : 0;
    return {cell == 0 ? -kNoEnd : start_of(axis, cell) - rounding,
            cell + 1 == cell_count(axis) ? kNoEnd : start_of(axis, cell + 1) - rounding};
}

Cell cell_of(std::span<const Axis> axes, std::span<const double> measures) {
    if (measures.size() != axes.size()) {
        throw std::invalid_argument(fmt::format("expected {} measures, got {}", axes.size(), measures.size()));
    }
    Cell cell(axes.size());
    for (std::size_t i = 0; i < axes.size(); ++i) cell[i] = cell_of(axes[i], measures[i]);
    return cell;
}

double cell_count(std::span<const Axis> axes) {
    double cells = 1;
    for (const Axis& axis : axes) cells *= static_cast<double>(cell_count(axis));
    return cells;
}

}  // namespace troupe::qd
