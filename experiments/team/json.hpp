#pragma once

#include <string>

#include "experiments/search/query.hpp"
#include "experiments/team/archive.hpp"
#include "experiments/team/solo.hpp"

/// What the commands print with --json: each is one object, and ends with a line end.
namespace troupe {

[[nodiscard]] std::string answer_json(const Roster& roster, const Answer& answer);
[[nodiscard]] std::string solo_json(const SoloResult& result);

}  // namespace troupe
