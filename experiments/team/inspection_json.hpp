#pragma once

#include <span>
#include <string>

#include "experiments/authors/gameplay.hpp"
#include "experiments/search/query.hpp"
#include "experiments/team/verify.hpp"

/// What the commands that look at found agents print with --json: each is one object, and ends with a line end.
namespace troupe {

/// As answer_json(), with the elites on the answer's axes, those axes, and the count of the hidden.
[[nodiscard]] std::string view_json(const Roster& roster, const Answer& answer);
[[nodiscard]] std::string verification_json(const Roster& roster, const Verification& verification);
/// As solo_json() over all the games, and then the statistics of each level.
[[nodiscard]] std::string gameplay_json(std::span<const authors::PlayedLevel> levels);
[[nodiscard]] std::string export_json(const Team& team, const std::string& file);

}  // namespace troupe
