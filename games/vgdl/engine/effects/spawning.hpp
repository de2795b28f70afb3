#pragma once

#include <array>
#include <string_view>

#include "games/vgdl/engine/effects/killing.hpp"
#include "games/vgdl/engine/motion.hpp"

/// Effects that make sprites.
namespace troupe::vgdl::effect {

/// The draw that every spawning effect makes first, whatever else it asks for.
[[nodiscard]] auto lucky(auto& world, const Rule& rule) { return world.roll().fine() < rule.prob; }

/// Says whether it tried, though the sprite may have been refused.
auto spawn_if(auto& world, const Rule& rule, const auto& at, auto condition) {
    if (const auto only = world.where(condition)) create(world, rule.stype, at);
    return condition;
}

struct CloneSprite {
    static constexpr Entry kEntry{"cloneSprite", "", kClones};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref /*b*/) { create(world, a.type, world[a].at); }
};

struct Spawn {
    static constexpr Entry kEntry{"spawn", "stype! prob=1", kCreates};

    static void run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        spawn_if(world, rule, world[a].at, lucky(world, rule));
    }
};

struct SpawnIfHasMore {
    static constexpr Entry kEntry{"spawnIfHasMore", "stype! resource! limit=0 prob=1 spend=0", kCreates | kStocksA};

    static auto run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        const auto held = world.amount(a, rule.resource);
        const auto spawns = spawn_if(world, rule, world[a].at, lucky(world, rule) && held >= rule.limit);
        if (const auto only = world.where(spawns)) world.set_amount(a, rule.resource, greatest(0, held - rule.spend));
        return spawns;
    }
};

struct SpawnIfHasLess {
    static constexpr Entry kEntry{"spawnIfHasLess", "stype! resource! limit=0 prob=1", kCreates};

    static auto run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        return spawn_if(world, rule, world[a].at, lucky(world, rule) && world.amount(a, rule.resource) <= rule.limit);
    }
};

struct SpawnBehind {
    static constexpr Entry kEntry{"spawnBehind", "stype! prob=1", kNeedsB | kCreates | kAtB};

    static void run(auto& world, const Rule& rule, Ref /*a*/, Ref b) {
        spawn_if(world, rule, world[b].last, lucky(world, rule) && has_left(world, b));
    }
};

template <Action Side>
struct SpawnBeside {
    static constexpr std::array<std::string_view, 4> kNames{"spawnAbove", "spawnLeft", "spawnBelow", "spawnRight"};
    static constexpr Entry kEntry{kNames[Side - kGoUp], "stype! prob=1 stepBack=False", kNeedsB | kCreates | kAtB};

    static void run(auto& world, const Rule& rule, Ref /*a*/, Ref b) {
        const auto from = rule.step_back ? world[b].last : world[b].at;
        spawn_if(world, rule, from + along(kHeadings[Side], world.stage->block),
                 lucky(world, rule) && (!rule.step_back || has_left(world, b)));
    }
};

}  // namespace troupe::vgdl::effect
