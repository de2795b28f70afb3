#pragma once

#include <span>
#include <vector>

#include "games/vgdl/fates.hpp"

namespace troupe::vgdl {

/// By tile: whether a flood fill from the avatar reaches it, through teleports too, without crossing a sprite that
/// never moves, always blocks every avatar type, and that no rule can remove. `fates` are this level's.
[[nodiscard]] std::vector<bool> navigable_tiles(const Rules& rules, const Level& level, std::span<const Fate> fates);

/// By type: whether it is such a sprite.
[[nodiscard]] std::vector<bool> blocking_types(const Rules& rules, std::span<const Fate> fates);

}  // namespace troupe::vgdl
