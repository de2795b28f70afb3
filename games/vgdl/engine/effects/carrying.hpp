#pragma once

#include "games/vgdl/engine/effects/killing.hpp"
#include "games/vgdl/engine/motion.hpp"

/// Effects of ground that carries a sprite on: belts, wind and ice.
namespace troupe::vgdl::effect {

inline constexpr Traits kCarries = kMovesA | kJumpsA | kSenses;

/// It comes on top of the sprite's own step, and a stepBack undoes both.
void carry(auto& world, Ref self, auto direction, IntOf<decltype(world)> tiles) {
    put(world, self, world[self].at + world.shift(way_of(heading_of(direction)), tiles));
}

struct ConveySprite {
    static constexpr Entry kEntry{"conveySprite", "", kNeedsB | kCarries};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        carry(world, a, world[b].facing, world.type(b.type).value);
    }
};

struct WindGust {
    static constexpr Entry kEntry{"windGust", "", kNeedsB | kCarries | kGambles};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        carry(world, a, world[b].facing, world.type(b.type).value + world.roll().below(3) - 1);
    }
};

struct SlipForward {
    static constexpr Entry kEntry{"slipForward", "prob=0.5", kCarries};

    static void run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        if (const auto only = world.where(world.roll().fine() < rule.prob)) {
            carry(world, a, world.oriented(a) ? world[a].facing : world.course(a), 1);
        }
    }
};

}  // namespace troupe::vgdl::effect
