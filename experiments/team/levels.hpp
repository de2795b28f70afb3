#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/load.hpp"
#include "experiments/team/team.hpp"

/// What it takes to play a stored team again.
namespace troupe {

/// Its behaviours, and for its own games also its game and its features.
enum class Parts { behaviours, all };

/// For a team that another program made with parts of its own, a message that names one. Otherwise it is empty.
[[nodiscard]] std::string lacking_part(const Team& team, Parts needed, const Catalogue& catalogue);

/// As read_team(), but it refuses a team whose own games cannot be played here.
[[nodiscard]] Team read_playable_team(const JsonField& root, const Catalogue& catalogue);

/// For that many games of the config's agent.
[[nodiscard]] Purpose purpose_of(const TeamConfig& config, std::uint64_t games);

/// From the texts that it holds, for that many games. Throws InputError.
[[nodiscard]] std::vector<LoadedGame> load_levels(const Team& team, std::uint64_t games, const Means& means);

}  // namespace troupe
