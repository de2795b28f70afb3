#pragma once

#include <memory>

#include "arena/means.hpp"
#include "arena/vgdl/forge.hpp"
#include "games/vgdl/setup.hpp"

namespace troupe::vgdl {

/// The code, for any level of a game, that `means` ask for. Its watcher hears what an automatic choice was. `effort` is
/// as in Purpose. Throws CompileError only if it was told to compile, and Interrupted if it is stopped while it waits.
[[nodiscard]] std::shared_ptr<Forge> choose_engine(const std::shared_ptr<const Setup>& setup, double effort,
                                                   const Means& means);

}  // namespace troupe::vgdl
