#pragma once

#include <algorithm>

#include "games/vgdl/engine/effects/killing.hpp"

/// Effects on other rules.
namespace troupe::vgdl::effect {

struct ShieldFrom {
    static constexpr Entry kEntry{"shieldFrom", "stype! ftype!", kShields};

    static void run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        world.raise({a.type, rule.stype, rule.shielded_effect});
    }
};

struct AddTimer {
    static constexpr Entry kEntry{"addTimer", "ftype!", kNeedsNothing | kDelays};

    [[gnu::noinline]] static void run(OneGame auto& world, const Rule& rule, Ref /*a*/, Ref /*b*/) {
        if (rule.delayed_rule == kNone) return;
        if (world.timers.size() >= kMostWork) return world.fail(Fault::too_much_work, world.index_of(rule));
        world.timers.add(std::int64_t{world.tick} + rule.timer, {.rule = rule.delayed_rule});
    }
};

}  // namespace troupe::vgdl::effect
