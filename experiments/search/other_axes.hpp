#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "experiments/search/roster.hpp"

/// An elite holds all its statistics, so a team can be mapped by any of them without a new game.
namespace troupe {

/// Reads "wins,kills:0:6,ticks:0:2000:100" as complete features: a statistic, perhaps its minimum and maximum, and
/// perhaps a bucket size. A bare name of one of the team's own features keeps its cells; whatever else is left open is
/// fitted to the team. Throws InputError.
[[nodiscard]] std::vector<Feature> parse_axes(std::string_view text, const Roster& roster);

/// The team's own features, and then every other statistic, with cells fitted to the team.
[[nodiscard]] std::vector<Feature> all_axes(const Roster& roster);

/// Those of the team's `elites` that keep a cell on `axes`, in the same order, with their cells and features there.
/// The fittest keeps a shared cell, and of equals the one with the lowest id.
[[nodiscard]] std::vector<Elite> on_axes(const Roster& roster, std::vector<Elite> elites,
                                         std::span<const Feature> axes);

}  // namespace troupe
