#pragma once

#include <memory>

#include "experiments/vgdl/kernel.hpp"
#include "experiments/vgdl_arena.hpp"
#include "games/vgdl/setup.hpp"

namespace troupe::vgdl {

/// A game and a level, read, checked and given an engine.
struct LoadedGame {
    // In this order, so that each is destroyed before what it points into.
    std::shared_ptr<void> library;  ///< the code of a game compiled on first use
    std::shared_ptr<Setup> setup;
    std::unique_ptr<const Kernel> kernel;
    KernelFactory* factory = nullptr;  ///< what made the kernel; null for the interpreter
};

}  // namespace troupe::vgdl
