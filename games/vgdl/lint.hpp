#pragma once

#include <string>
#include <vector>

#include "games/flaw.hpp"
#include "games/vgdl/text/game_file.hpp"

/// The flaws of a VGDL game. A lint that is in doubt says nothing.
namespace troupe::vgdl {

/// What holds for every level that could be made of the game's characters.
[[nodiscard]] std::vector<Flaw> lint_game(const GameFile& game);

/// What holds for this level, and lint_game has not said. `navigable` is by tile, as in GameInfo.
[[nodiscard]] std::vector<Flaw> lint_level(const GameFile& game, const Level& level, const std::string& level_name,
                                           const std::vector<bool>& navigable);

}  // namespace troupe::vgdl
