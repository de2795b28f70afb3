#pragma once

#include <string>
#include <vector>

#include "experiments/search/roster.hpp"

namespace troupe {

/// Warnings that a team's map shows luck more than it shows the agents: cells that are narrow for the noise, and a
/// fitness that tells nothing apart.
[[nodiscard]] std::vector<std::string> diagnose(const Roster& team);

}  // namespace troupe
