#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/workers/command.hpp"
#include "games/source.hpp"

/// The JSON file of a game that runs in another process. docs/remote.md describes it.
namespace troupe::remote {

struct GameFile {
    struct Level {
        std::string path;  ///< relative to the file; if empty, the level is only its text
        std::string text;
    };

    workers::Command command;
    std::vector<Level> levels;
    int hold = 1;        ///< the game's own ticks in a step
    int time_limit = 0;  ///< in steps
    double step_microseconds = 100;
    std::map<std::string, std::vector<std::string>> legend;  ///< the kinds that each character of a level places
};

[[nodiscard]] bool is_game_file(const Source& game);

/// Throws InputError.
[[nodiscard]] GameFile read_game_file(const Source& game);

}  // namespace troupe::remote
