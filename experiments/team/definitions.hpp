#pragma once

#include <span>
#include <string>
#include <vector>

#include "arena/loaded_game.hpp"
#include "experiments/search/plan.hpp"

/// A team's formulas may also count by sprite, as in `touched.coin` and `hit.bat`. Both throw InputError.
namespace troupe {

/// All that can be checked before the game is loaded.
void check_definitions(std::span<const Definition> definitions, const std::vector<std::string>& statistics);

/// The levels, with those statistics after their own.
[[nodiscard]] std::vector<LoadedGame> with_definitions(std::vector<LoadedGame> levels,
                                                       std::span<const Definition> definitions);

}  // namespace troupe
