#pragma once

#include <vector>

#include "games/terrain/world.hpp"

namespace troupe::terrain {

/// The points to walk through after `from`, ending with `to`: a straight line if that is clear, else a shortest chain
/// of cells (8-connected A*, cutting no corner). Empty if there is no chain of at most `longest` units, which bounds
/// the cost whatever the size of the level.
[[nodiscard]] std::vector<Point> route(const World& world, Point from, Point to, double longest);

}  // namespace troupe::terrain
