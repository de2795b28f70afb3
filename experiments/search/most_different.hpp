#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "experiments/search/roster.hpp"

namespace troupe {

/// The `count` elites of `among` that play most differently, or all if there are no more: first the two that are
/// farthest apart, the fitter leading, and then always the one farthest from all that are chosen. So a smaller pick is
/// the start of a larger one. Ties go to the lowest id.
///
/// Distance is Euclidean over the means of the statistics, each as a share of its spread over the whole team.
/// An elite's distance is multiplied by the square of its confidence, so the sure ones are preferred.
[[nodiscard]] std::vector<Elite> most_different(const Roster& roster, std::span<const Elite> among, std::size_t count);

}  // namespace troupe
