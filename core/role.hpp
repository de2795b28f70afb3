#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "core/game.hpp"

namespace troupe {

/// What a type of thing is to a player. It decides how the thing is drawn, and what a playtest expects of it.
enum class Role {
    floor,     ///< it has no part in play
    wall,      ///< it stays, and always blocks the avatar
    obstacle,  ///< it blocks, but can be dug, pushed or opened
    other,
    goal,    ///< a door, a portal, or what a win counts
    item,    ///< it is there to be picked up
    hazard,  ///< it harms the avatar, and is no enemy
    enemy,
    shot,  ///< the avatar makes it
    avatar,
};

/// By Role, which is also the order of drawing.
inline constexpr std::array<std::string_view, 10> kRoleNames{"floor", "wall",   "obstacle", "other", "goal",
                                                             "item",  "hazard", "enemy",    "shot",  "avatar"};

/// The tile under a figure's centre; kNoTile if that is off the map.
[[nodiscard]] inline Tile tile_of(const Figure& figure, const GameInfo& info) {
    // Unsigned, so that a place before the edge wraps round to far beyond it.
    const auto side = static_cast<std::uint32_t>(info.tile_size);
    const std::uint32_t column = (static_cast<std::uint32_t>(figure.x) + side / 2) / side;
    const std::uint32_t row = (static_cast<std::uint32_t>(figure.y) + side / 2) / side;
    const auto width = static_cast<std::uint32_t>(info.width);
    return column < width && row < static_cast<std::uint32_t>(info.height) ? static_cast<Tile>(row * width + column)
                                                                           : kNoTile;
}

/// By type, for a game that does not say. `start` is what it draws before its first tick.
[[nodiscard]] std::vector<Role> guess_roles(const GameInfo& info, std::span<const Figure> start, Tile avatar);

}  // namespace troupe
