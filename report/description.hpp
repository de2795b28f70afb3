#pragma once

#include <span>
#include <string>
#include <vector>

#include "experiments/team/showcase.hpp"

namespace troupe::report {

/// By elite: how each plays, in a few plain sentences that follow from its statistics. `levels` may be empty.
[[nodiscard]] std::vector<std::string> describe_elites(const Roster& team, std::span<const LevelFacts> levels);

}  // namespace troupe::report
