#pragma once

#include <cstdint>

#include "games/vgdl/engine/effects/killing.hpp"

/// Effects on what sprites keep: resources and health.
namespace troupe::vgdl::effect {

struct ChangeResource {
    static constexpr Entry kEntry{"changeResource", "resource! value=1 killResource=False", kNeedsB | kStocksA};

    static auto run(auto& world, const Rule& rule, Ref a, Ref b) {
        const auto sum = world.amount(a, rule.resource) + rule.value;
        const auto fits = sum <= world.type(rule.resource).most_held;
        if (const auto only = world.where(fits)) {
            world.set_amount(a, rule.resource, greatest(0, sum));
            if (rule.kill_second) discard(world, b);
        }
        return fits;
    }
};

/// Runs `collect` if A is a resource. If it is not, the rule scores as it did the last time.
template <class World>
BoolOf<World> if_resource(World& world, const Rule& rule, Ref a, auto&& collect) {
    const std::int32_t slot = world.tables().rule_slots[world.index_of(rule)];
    if (slot == kNone) return collect();
    if (world.type(a.type).is_resource) world.write(world.verdicts[slot]) = choose(collect(), 1, 0);
    return world.verdicts[slot] != 0;
}

struct CollectResource {
    static constexpr Entry kEntry{"collectResource", "killResource=True", kNeedsB | kStocksB | kCollects};

    static auto run(auto& world, const Rule& rule, Ref a, Ref b) {
        return if_resource(world, rule, a, [&] {
            const TypeId resource = world.type(a.type).supplies;
            const auto held = world.amount(b, resource);
            const std::int32_t limit = resource == kNoType ? 0 : world.type(resource).most_held;
            if (const auto only = world.where(held < limit)) {
                world.set_amount(b, resource, greatest(0, least(held + world.type(a.type).value, limit)));
                if (rule.kill_second) discard(world, a);
            }
            return held < limit;
        });
    }
};

struct CollectResourceIfHeld {
    static constexpr Entry kEntry{"collectResourceIfHeld", "heldResource! value=1 killResource=True",
                                  kNeedsB | kStocksB | kCollects};

    static auto run(auto& world, const Rule& rule, Ref a, Ref b) {
        return if_resource(world, rule, a, [&] {
            const TypeId resource = world.type(a.type).supplies;
            const auto may_take = world.amount(b, rule.resource) >= rule.value;
            const auto sum = world.amount(b, resource) + world.type(a.type).value;
            const auto fits = may_take && (resource == kNoType ? false : sum <= world.type(resource).most_held);
            if (const auto only = world.where(fits)) world.set_amount(b, resource, greatest(0, sum));
            kill_if(world, a, may_take && rule.kill_second);
            return fits;
        });
    }
};

struct AddHealthPoints {
    static constexpr Entry kEntry{"addHealthPoints", "value=1 killSecond=False", kChangesHealth};

    static auto run(auto& world, const Rule& rule, Ref a, Ref b) {
        const auto sum = wrapping_sum(world[a].health, rule.value);
        const auto fits = sum < world.type(a.type).health_limit;
        if (const auto only = world.where(fits)) {
            world.set_health(a, sum);
            if (rule.kill_second && b) kill(world, b);
        }
        return fits;
    }
};

struct AddHealthPointsToMax {
    static constexpr Entry kEntry{"addHealthPointsToMax", "value=1 killSecond=False", kChangesHealth};

    static void run(auto& world, const Rule& rule, Ref a, Ref b) {
        world.set_health(a, least(wrapping_sum(world[a].health, rule.value), world.type(a.type).health_limit));
        if (rule.kill_second && b) kill(world, b);
    }
};

struct SubtractHealthPoints {
    static constexpr Entry kEntry{"subtractHealthPoints", "value=1 limit=0 stype scoreChangeIfKilled=0",
                                  kNeedsNothing | kChangesHealth | kRemovesA | kRemovesStype | kAnyOfFamily};

    template <class World>
    static IntOf<World> run(World& world, const Rule& rule, Ref a, Ref /*b*/) {
        IntOf<World> points = rule.score;
        const auto hurt = [&](Ref victim) {
            const auto health = wrapping_sum(world[victim].health, -std::int64_t{rule.value});
            world.set_health(victim, health);
            world.write(points) =
                choose(kill_if(world, victim, health <= rule.limit), rule.score_if_killed, rule.score);
        };
        IntOf<World> named = kNoType;  // the type whose first sprite is hurt in place of A
        if (rule.stype != kNoType) {
            for (const TypeId member : world.list(world.plan(rule.stype).members)) {
                named = choose(world.census[member].count > 0, member, named);
            }
        }
        world.with_each_value(named, [&](TypeId type) {
            if (type != kNoType) return world.with_nth(type, 0, hurt);
            if (a) hurt(a);
        });
        return points;
    }
};

}  // namespace troupe::vgdl::effect
