#pragma once

#include "games/vgdl/engine/plan.hpp"
#include "games/vgdl/rules.hpp"

namespace troupe::vgdl {

/// Without short cuts, every sprite is in a list and every rule tries every pair. Tests hold the two to the same play.
enum class ShortCuts { all, none };

[[nodiscard]] Plan make_plan(const Rules& rules, ShortCuts short_cuts = ShortCuts::all);

}  // namespace troupe::vgdl
