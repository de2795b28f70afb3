#pragma once

#include <algorithm>

#include "games/vgdl/engine/effects/killing.hpp"

/// Effects that make sprites.
namespace troupe::vgdl::effect {

/// The draw that every spawning effect makes first, whatever else it asks for.
[[nodiscard]] bool lucky(auto& world, const Rule& rule) { return world.dice.fine() < rule.prob; }

[[nodiscard]] bool has_left(const auto& world, Ref sprite) {
    return !world.box(sprite).overlaps(world.last_box(sprite));
}

struct CloneSprite {
    static constexpr Entry kEntry{"cloneSprite", "", kClones};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref /*b*/) { create(world, a.type, world[a].at); }
};

struct Spawn {
    static constexpr Entry kEntry{"spawn", "stype! prob=1", kCreates};

    static void run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        if (lucky(world, rule)) create(world, rule.stype, world[a].at);
    }
};

struct SpawnIfHasMore {
    static constexpr Entry kEntry{"spawnIfHasMore", "stype! resource! limit=0 prob=1 spend=0", kCreates | kStocksA};

    static bool run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        const std::int64_t held = world.amount(a, rule.resource);
        if (!lucky(world, rule) || held < rule.limit) return false;
        create(world, rule.stype, world[a].at);
        world.set_amount(a, rule.resource, std::max<std::int64_t>(0, held - rule.spend));
        return true;
    }
};

struct SpawnIfHasLess {
    static constexpr Entry kEntry{"spawnIfHasLess", "stype! resource! limit=0 prob=1", kCreates};

    static bool run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        if (!lucky(world, rule) || world.amount(a, rule.resource) > rule.limit) return false;
        create(world, rule.stype, world[a].at);
        return true;
    }
};

struct SpawnBehind {
    static constexpr Entry kEntry{"spawnBehind", "stype! prob=1", kNeedsB | kCreates | kAtB};

    static void run(auto& world, const Rule& rule, Ref /*a*/, Ref b) {
        if (lucky(world, rule) && has_left(world, b)) create(world, rule.stype, world[b].last);
    }
};

template <Action Side>
struct SpawnBeside {
    static constexpr std::array<std::string_view, 4> kNames{"spawnAbove", "spawnLeft", "spawnBelow", "spawnRight"};
    static constexpr Entry kEntry{kNames[Side - kGoUp], "stype! prob=1 stepBack=False", kNeedsB | kCreates | kAtB};

    static void run(auto& world, const Rule& rule, Ref /*a*/, Ref b) {
        if (!lucky(world, rule) || (rule.step_back && !has_left(world, b))) return;
        const Point from = rule.step_back ? world[b].last : world[b].at;
        create(world, rule.stype, from + along(kHeadings[Side], world.stage->block));
    }
};

}  // namespace troupe::vgdl::effect
