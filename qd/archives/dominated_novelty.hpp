#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace troupe::qd {

/// For each point, its mean distance to the nearest `neighbours` of the points before it, or to all of those if they
/// are fewer. The first point's is infinite. `points` holds one point after another, the fittest first.
/// It needs at least one dimension and one neighbour.
[[nodiscard]] std::vector<double> dominated_novelty(std::span<const double> points, std::size_t dimensions,
                                                    std::size_t neighbours);

}  // namespace troupe::qd
