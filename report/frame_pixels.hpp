#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/game.hpp"
#include "core/role.hpp"

namespace troupe::report {

struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;  ///< row after row
};

/// One moment of a game. A role gives the shape, and its types differ in colour. `roles` are by type.
/// A tile has 16 pixels a side, or fewer if the picture would pass 1,024.
[[nodiscard]] Pixels frame_pixels(const GameInfo& info, std::span<const Role> roles, std::vector<Figure> figures);

}  // namespace troupe::report
