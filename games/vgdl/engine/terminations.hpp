#pragma once

#include <cstdint>

#include "games/vgdl/catalogue.hpp"
#include "games/vgdl/engine/state/setting.hpp"

/// A termination is its Entry and a `holds`.
namespace troupe::vgdl::termination {

template <class World>
[[nodiscard]] IntOf<World> counted(const World& world, const Ending& ending) {
    IntOf<World> sum = 0;
    TROUPE_UNROLL
    for (const TypeId type : world.list(ending.stypes)) sum += world.live(type);
    return sum;
}

struct SpriteCounter {
    static constexpr Entry kEntry{"SpriteCounter", "stype! bonus"};

    static auto holds(const auto& world, const Ending& ending) { return counted(world, ending) <= ending.limit; }
};

struct SpriteCounterMore {
    static constexpr Entry kEntry{"SpriteCounterMore", "stype! bonus"};

    static auto holds(const auto& world, const Ending& ending) { return counted(world, ending) >= ending.limit; }
};

struct MultiSpriteCounter {
    static constexpr Entry kEntry{"MultiSpriteCounter", "stype1 stype2 stype3 min=False bonus"};

    static auto holds(const auto& world, const Ending& ending) {
        return ending.at_least ? counted(world, ending) >= ending.limit : counted(world, ending) == ending.limit;
    }
};

struct MultiSpriteCounterSubTypes {
    static constexpr Entry kEntry{"MultiSpriteCounterSubTypes", "stype1! subTypesNum=-1 bonus"};

    static auto holds(const auto& world, const Ending& ending) {
        IntOf<decltype(world)> present = 0;
        for (const TypeId type : world.list(ending.stypes)) {
            for (const TypeId member : world.list(world.plan(type).members)) {
                present += choose(world.census[member].count > 0, 1, 0);
            }
        }
        return counted(world, ending) == ending.limit && present == ending.subtypes;
    }
};

struct Timeout {
    static constexpr Entry kEntry{"Timeout", ""};

    static auto holds(const auto& world, const Ending& ending) { return world.tick >= ending.limit; }
};

}  // namespace troupe::vgdl::termination
