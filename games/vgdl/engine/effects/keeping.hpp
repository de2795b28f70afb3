#pragma once

#include <algorithm>

#include "games/vgdl/engine/effects/killing.hpp"

/// Effects on what sprites keep: resources and health.
namespace troupe::vgdl::effect {

struct ChangeResource {
    static constexpr Entry kEntry{"changeResource", "resource! value=1 killResource=False", kNeedsB | kStocksA};

    static bool run(auto& world, const Rule& rule, Ref a, Ref b) {
        const std::int64_t sum = std::int64_t{world.amount(a, rule.resource)} + rule.value;
        if (sum > world.type(rule.resource).most_held) return false;
        world.set_amount(a, rule.resource, std::max<std::int64_t>(0, sum));
        if (rule.kill_second) discard(world, b);
        return true;
    }
};

/// Runs `collect` if A is a resource. If it is not, the rule scores as it did the last time.
bool if_resource(auto& world, const Rule& rule, Ref a, auto&& collect) {
    const std::int32_t slot = world.tables().rule_slots[world.index_of(rule)];
    if (slot == kNone) return collect();
    if (world.type(a.type).is_resource) world.verdicts[slot] = collect() ? 1 : 0;
    return world.verdicts[slot] != 0;
}

struct CollectResource {
    static constexpr Entry kEntry{"collectResource", "killResource=True", kNeedsB | kStocksB | kCollects};

    static bool run(auto& world, const Rule& rule, Ref a, Ref b) {
        return if_resource(world, rule, a, [&] {
            const TypeId resource = world.type(a.type).supplies;
            const std::int64_t held = world.amount(b, resource);
            const std::int64_t limit = resource == kNoType ? 0 : world.type(resource).most_held;
            if (held >= limit) return false;
            world.set_amount(
                b, resource,
                std::clamp<std::int64_t>(held + world.type(a.type).value, 0, std::max<std::int64_t>(0, limit)));
            if (rule.kill_second) discard(world, a);
            return true;
        });
    }
};

struct CollectResourceIfHeld {
    static constexpr Entry kEntry{"collectResourceIfHeld", "heldResource! value=1 killResource=True",
                                  kNeedsB | kStocksB | kCollects};

    static bool run(auto& world, const Rule& rule, Ref a, Ref b) {
        return if_resource(world, rule, a, [&] {
            if (world.amount(b, rule.resource) < rule.value) return false;
            const TypeId resource = world.type(a.type).supplies;
            const std::int64_t sum = std::int64_t{world.amount(b, resource)} + world.type(a.type).value;
            const bool fits = resource != kNoType && sum <= world.type(resource).most_held;
            if (fits) world.set_amount(b, resource, std::max<std::int64_t>(0, sum));
            if (rule.kill_second) kill(world, a);
            return fits;
        });
    }
};

struct AddHealthPoints {
    static constexpr Entry kEntry{"addHealthPoints", "value=1 killSecond=False", kChangesHealth};

    static bool run(auto& world, const Rule& rule, Ref a, Ref b) {
        const std::int32_t sum = wrapping_sum(world[a].health, rule.value);
        if (sum >= world.type(a.type).health_limit) return false;
        world.edit(a).health = sum;
        if (rule.kill_second && b) kill(world, b);
        return true;
    }
};

struct AddHealthPointsToMax {
    static constexpr Entry kEntry{"addHealthPointsToMax", "value=1 killSecond=False", kChangesHealth};

    static void run(auto& world, const Rule& rule, Ref a, Ref b) {
        world.edit(a).health = std::min(wrapping_sum(world[a].health, rule.value), world.type(a.type).health_limit);
        if (rule.kill_second && b) kill(world, b);
    }
};

struct SubtractHealthPoints {
    static constexpr Entry kEntry{"subtractHealthPoints", "value=1 limit=0 stype scoreChangeIfKilled=0",
                                  kNeedsNothing | kChangesHealth | kRemovesA | kRemovesStype | kAnyOfFamily};

    static std::int32_t run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        Ref victim = a;
        if (rule.stype != kNoType) {
            for (const TypeId member : world.list(world.plan(rule.stype).members)) {
                if (world.census[member].count > 0) victim = {member, 0};
            }
        }
        if (!victim) return rule.score;
        const std::int32_t health = wrapping_sum(world[victim].health, -std::int64_t{rule.value});
        world.edit(victim).health = health;
        return kill_if(world, victim, health <= rule.limit) ? rule.score_if_killed : rule.score;
    }
};

}  // namespace troupe::vgdl::effect
