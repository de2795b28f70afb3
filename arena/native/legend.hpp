#pragma once

#include <span>

#include "arena/loaded_game.hpp"

namespace troupe::native {

/// A C++ game does not say what its characters mean, so each stands for whatever starts on all of its tiles.
/// There must be a level. Throws InputError unless each has one character for each tile, and nothing else.
[[nodiscard]] Legend infer_legend(std::span<const LoadedGame> levels);

}  // namespace troupe::native
