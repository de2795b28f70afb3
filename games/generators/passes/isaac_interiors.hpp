#pragma once

#include <cstdint>
#include <vector>

#include "games/generators/pass.hpp"

namespace troupe::generators {

/// For ordinary rooms: the dungeon's, and more of each difficulty.
[[nodiscard]] std::vector<Template> isaac_interiors();

enum class SpecialRoom : std::uint8_t { start, boss, item, shop, secret };

[[nodiscard]] const Template& special_interior(SpecialRoom room);

}  // namespace troupe::generators
