#pragma once

#include "experiments/vgdl/loaded_game.hpp"

namespace troupe::vgdl {

/// Gives the game the kernel that the options ask for, and tells `options.note` what an automatic choice was.
/// Throws CompileError only if it was told to compile, and Interrupted on Ctrl-C while it compiles.
void choose_engine(LoadedGame& game, const ArenaOptions& options);

}  // namespace troupe::vgdl
