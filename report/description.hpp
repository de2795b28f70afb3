#pragma once

#include <span>
#include <string>
#include <vector>

#include "experiments/team/showcase.hpp"

namespace troupe::report {

/// By Team::elites: how each plays, in a few plain sentences that follow from its statistics. `levels` may be empty.
[[nodiscard]] std::vector<std::string> describe_elites(const Team& team, std::span<const LevelFacts> levels);

}  // namespace troupe::report
