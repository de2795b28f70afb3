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

}  // namespace troupe::qd
