#pragma once

#include <memory>
#include <span>

#include "agents/solver/puzzle.hpp"
#include "games/vgdl/setup.hpp"

namespace troupe::vgdl {

/// For wins that never touch the `untouched` types. It is played by the interpreter, so nothing need be compiled.
[[nodiscard]] solver::Puzzle puzzle_of(const std::shared_ptr<const Setup>& setup, const Level& level,
                                       std::span<const TypeId> untouched);

}  // namespace troupe::vgdl
