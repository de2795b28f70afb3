#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "experiments/search/roster.hpp"

namespace troupe::report {

/// A labelled map of the elites for a terminal of that many columns, with each one's id in its cell.
///
/// The first feature runs across and the second up, unless only the other way round fits; a map that is still too wide
/// continues below. Empty margins are left out and long empty stretches shortened, so its size follows the number of
/// elites, not of cells. With further features, a place shows its fittest elite and how many more share it.
[[nodiscard]] std::string team_map(std::span<const Feature> features, std::span<const Elite> elites,
                                   std::size_t columns);

}  // namespace troupe::report
