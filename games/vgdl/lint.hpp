#pragma once

#include <string>
#include <vector>

#include "games/vgdl/text/game_file.hpp"

/// What is legal in a game, but is probably not what its author meant. A lint that is in doubt says nothing.
namespace troupe::vgdl {

struct Finding {
    std::string kind;  ///< no_win, dead_rule, unused_sprite, unreachable_sprite or over_at_once
    std::string message;
};

/// What holds for every level that could be made of the game's characters.
[[nodiscard]] std::vector<Finding> lint_game(const GameFile& game);

/// What holds for this level, and lint_game has not said. `navigable` is by tile, as in GameInfo.
[[nodiscard]] std::vector<Finding> lint_level(const GameFile& game, const Level& level, const std::string& level_name,
                                              const std::vector<bool>& navigable);

}  // namespace troupe::vgdl
