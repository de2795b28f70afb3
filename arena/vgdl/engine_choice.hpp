#pragma once

#include <functional>
#include <memory>

#include "arena/means.hpp"
#include "arena/vgdl/kernel.hpp"
#include "games/vgdl/setup.hpp"

namespace troupe::vgdl {

/// Makes the kernel for any level of one game. The kernel keeps alive all that it points into.
using KernelMaker = std::function<std::shared_ptr<const Kernel>(const std::shared_ptr<const Setup>&)>;

/// The engine that `means` ask for. Its watcher hears what an automatic choice was. `effort` is as in Purpose.
/// Throws CompileError only if it was told to compile, and Interrupted if it is asked to stop while it compiles.
[[nodiscard]] KernelMaker choose_engine(const Setup& setup, double effort, const Means& means);

}  // namespace troupe::vgdl
