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
    TeamConfig config;  ///< complete: it names its behaviours, and every feature has its cells
    Vocabulary vocabulary;
    std::string game_text;
    std::vector<TeamLevel> levels;
    bool finished = false;  ///< false if the search was interrupted
    std::uint64_t games_played = 0;
    std::vector<Milestone> history;
    std::vector<Elite> elites;  ///< in the order of their cells

    /// Whatever can be asked of any archive can be asked of a team.
    operator Roster() const;  // NOLINT(google-explicit-constructor)

    friend bool operator==(const Team&, const Team&) = default;
};

}  // namespace troupe
