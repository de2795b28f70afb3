#pragma once

#include "games/vgdl/catalogue.hpp"
#include "games/vgdl/engine/life.hpp"

/// An effect is its Entry and a `run`, which gets the rule's first sprite as `a` and its second as `b`.
/// If `run` returns nothing the rule always scores; if a bool, only when that is true; if a number, that many points.
namespace troupe::vgdl::effect {

using namespace effect_trait;  // NOLINT(google-build-using-namespace)

struct Nothing {
    static constexpr Entry kEntry{"nothing", "", kNeedsNothing};

    static void run(auto& /*world*/, const Rule& /*rule*/, Ref /*a*/, Ref /*b*/) {}
};

struct ChangeScore : Nothing {
    static constexpr Entry kEntry{"changeScore", "value!", kNeedsNothing | kOnlyScores};
};

struct KillSprite {
    static constexpr Entry kEntry{"killSprite", "", kRemovesA | kOnlyKillsA};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref /*b*/) { kill(world, a); }
};

struct KillBoth {
    static constexpr Entry kEntry{"killBoth", "", kNeedsB | kRemovesA | kRemovesB};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        kill(world, a);
        kill(world, b);
    }
};

struct KillAll {
    static constexpr Entry kEntry{"killAll", "stype!", kNeedsNothing | kRemovesStype};

    static void run(auto& world, const Rule& rule, Ref /*a*/, Ref /*b*/) {
        if (!world.afford(world.census[rule.stype].count, world.index_of(rule))) return;
        world.each_sprite(rule.stype, [&](Ref victim) {
            kill(world, victim);
            return true;
        });
    }
};

struct KillIfHasMore {
    static constexpr Entry kEntry{"killIfHasMore", "resource! limit=0", kRemovesA};

    static auto run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        return kill_if(world, a, world.amount(a, rule.resource) >= rule.limit);
    }
};

struct KillIfHasLess {
    static constexpr Entry kEntry{"killIfHasLess", "resource! limit=0", kRemovesA};

    static auto run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        return kill_if(world, a, world.amount(a, rule.resource) <= rule.limit);
    }
};

struct KillIfOtherHasMore {
    static constexpr Entry kEntry{"killIfOtherHasMore", "resource! limit=0 subtract=False",
                                  kNeedsB | kRemovesA | kStocksB};

    static auto run(auto& world, const Rule& rule, Ref a, Ref b) {
        const auto held = world.amount(b, rule.resource);
        if (const auto only = world.where(held >= rule.limit && rule.subtract)) {
            world.set_amount(b, rule.resource, held - rule.limit);
        }
        return kill_if(world, a, held >= rule.limit);
    }
};

struct KillIfOtherHasLess {
    static constexpr Entry kEntry{"killIfOtherHasLess", "resource! limit=1", kNeedsB | kRemovesA};

    static auto run(auto& world, const Rule& rule, Ref a, Ref b) {
        return kill_if(world, a, world.amount(b, rule.resource) <= rule.limit);
    }
};

struct KillIfFromAbove {
    static constexpr Entry kEntry{"killIfFromAbove", "", kNeedsB | kRemovesA};

    static auto run(auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        const auto was_above = world[a].last.y > world[b].last.y + std::int64_t{world.box(b).size.y / 2};
        return kill_if(world, a, was_above && world[b].moved().y > 0);
    }
};

struct KillIfFrontal {
    static constexpr Entry kEntry{"killIfFrontal", "", kNeedsB | kRemovesA};

    static auto run(auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        return kill_if(world, a, world[a].moved() == Point{} || head_on(world, a, b));
    }

    static auto head_on(auto& world, Ref a, Ref b) { return world.course(a) + world.course(b) == kZero; }
};

struct KillIfNotFrontal {
    static constexpr Entry kEntry{"killIfNotFrontal", "", kNeedsB | kRemovesA};

    static auto run(auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        return kill_if(world, a, world[a].moved() == Point{} || !KillIfFrontal::head_on(world, a, b));
    }
};

struct KillIfAlive {
    static constexpr Entry kEntry{"killIfAlive", "", kNeedsB | kRemovesA};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        kill_if(world, a, !world[b].is(Sprite::kDoomed));
    }
};

}  // namespace troupe::vgdl::effect
