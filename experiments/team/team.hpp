#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "experiments/search/roster.hpp"
#include "experiments/team/config.hpp"

namespace troupe {

struct TeamLevel {
    std::string text;
    int width = 0;  ///< in tiles
    int height = 0;

    friend bool operator==(const TeamLevel&, const TeamLevel&) = default;
};

/// What a team search found, with all that is needed to play it again. It is what an archive file holds.
struct Team {
    TeamConfig config;                    ///< complete: it names its behaviours, and every feature has its cells
    std::vector<std::string> behaviours;  ///< all that its program has
    std::string game_text;                ///< empty for the authors' results, which only name their game
    std::vector<TeamLevel> levels;
    Roster roster;

    friend bool operator==(const Team&, const Team&) = default;
};

/// With the names, features and fitness of the config, and no elites. `statistics` are the game's own.
[[nodiscard]] Roster blank_roster(const TeamConfig& config, std::vector<std::string> statistics);

/// As Experiment::names() and Experiment::inputs().
[[nodiscard]] Json names_json(const Team& team);
[[nodiscard]] Json inputs_json(const Team& team);

/// Reads those and the config, but no elites. This and the next throw InputError, which names the file and the key.
[[nodiscard]] Team read_team_inputs(const JsonField& root);

/// Reads a whole archive.
[[nodiscard]] Team read_team(const JsonField& root);

}  // namespace troupe
