#pragma once

#include <string>
#include <vector>

namespace troupe {

/// A native game of a user's program, with the texts of its numbered levels.
struct OwnLevels {
    std::string game;
    std::vector<std::string> levels;
};

/// Has find_game and find_sources take these as built in. Call it before other threads start.
void set_own_levels(std::vector<OwnLevels> games);

}  // namespace troupe
