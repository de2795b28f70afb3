#pragma once

#include <cstddef>
#include <vector>

#include "qd/solution.hpp"

namespace troupe::qd {

/// Solutions of which none is as good as another in every objective, by falling first objective.
/// All must have as many objectives.
using Front = std::vector<const Solution*>;

/// How much worse in every objective a solution could be before a member is as good in all. It is positive unless a
/// member is so already. The front must not be empty.
[[nodiscard]] double lead_over(const Front& front, const Solution& solution);

/// The crowding distance of each member (Deb et al., 2002): the sum, over the objectives that vary, of the gap between
/// its two neighbours as a share of the range. It is infinite at the ends.
[[nodiscard]] std::vector<double> crowding_distances(const Front& front);

/// Adds a solution unless a member is as good in every objective, and removes the members that it dominates. If more
/// than `most` remain, the one of least crowding distance goes; on a tie, the last. Says whether the solution stays.
bool offer(Front& front, const Solution& solution, std::size_t most);

}  // namespace troupe::qd
