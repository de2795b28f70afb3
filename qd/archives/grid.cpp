#include "qd/archives/grid.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace troupe::qd {

Grid::Grid(std::vector<Axis> axes) : axes_(std::move(axes)) {
    if (axes_.empty() || !std::ranges::all_of(axes_, is_valid)) {
        throw std::invalid_argument("a grid needs axes, each with min < max and at least one cell");
    }
    const auto width = [](const auto& axis) { return static_cast<double>(axis.max) - static_cast<double>(axis.min); };
    for (const Axis& axis : axes_) widths_.push_back(std::visit(width, axis));
}

std::vector<Cell> Grid::neighbours(const Cell& cell) const {
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        for (const std::int64_t next : {cell[i] - 1, cell[i] + 1}) {
            if (next >= 0 && next < qd::cell_count(axes_[i])) cells.emplace_back(cell)[i] = next;
        }
    }
    return cells;
}

double Grid::chance_in(const Cell& cell, std::span<const Estimate> measures) const {
    double chance = 1;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        const auto [from, to] = span_of(axes_[i], cell[i]);
        chance *= measures[i].chance_below(to) - measures[i].chance_below(from);
    }
    return chance;
}

}  // namespace troupe::qd
