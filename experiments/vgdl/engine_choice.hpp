#pragma once

#include "experiments/vgdl/loaded_game.hpp"

namespace troupe::vgdl {

/// Gives the game the kernel that the options ask for, and tells `options.note` what an automatic choice was.
/// Throws CompileError only if it was told to compile, and Interrupted on Ctrl-C while it compiles.
void choose_engine(LoadedGame& game, const ArenaOptions& options);

/// Gives the game a kernel of the engine that was chosen for `other`, a level of the same rules.
void share_engine(LoadedGame& game, const LoadedGame& other);

}  // namespace troupe::vgdl
