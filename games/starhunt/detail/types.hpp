#pragma once

#include <optional>

#include "games/starhunt/game.hpp"

namespace troupe::starhunt::detail {

/// What a tile shows for the whole game; nothing for plain floor, whatever stands on it.
[[nodiscard]] constexpr std::optional<Type> scenery_of(generators::Code code) {
    using generators::Code;
    switch (code) {
        case Code::shallow: return kShallow;
        case Code::deep: return kDeep;
        case Code::rock: return kRock;
        case Code::wall: return kWall;
        case Code::blade: return kBlade;
        default: return std::nullopt;
    }
}

[[nodiscard]] constexpr Type type_of(const Enemy& enemy) { return enemy.health == 1 ? kWounded : kEnemy; }

}  // namespace troupe::starhunt::detail
