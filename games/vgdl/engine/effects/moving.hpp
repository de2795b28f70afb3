#pragma once

#include <algorithm>

#include "games/vgdl/engine/effects/killing.hpp"
#include "games/vgdl/engine/motion.hpp"

/// Effects that move or turn sprites.
namespace troupe::vgdl::effect {

/// Gives a sprite another's rectangle.
void take_place(auto& world, Ref self, Ref other) {
    put(world, self, world[other].at);
    world.edit(self).shape = world[other].shape;
}

struct StepBack {
    static constexpr Entry kEntry{"stepBack", "pixelPerfect=False", kStepsBack};

    static void run(auto& world, const Rule& rule, Ref a, Ref b) {
        if (rule.pixel_perfect && b) return put_flush(world, a, b);
        go_back(world.edit(a), world.plan(a.type));
    }
};

struct UndoAll {
    static constexpr Entry kEntry{"undoAll", "notStype", kNeedsNothing | kUndoes};

    [[gnu::noinline, gnu::flatten]] static void run(auto& world, const Rule& rule, Ref /*a*/, Ref /*b*/) {
        const auto spared = world.list(rule.spared);
        each(world.tables(), field<&Outline::listed>(world.tables()), [&](TypeId type) {
            const TypePlan& plan = world.plan(type);
            if (!plan.moves || !plan.updates || (plan.resting && world.idle_for(type) > 0)) return;
            if (std::find(spared.begin(), spared.end(), type) != spared.end()) return;
            world.each_unstirred(type, [&](auto&& sprite) { go_back(sprite, plan); });
        });
    }
};

struct BounceForward {
    static constexpr Entry kEntry{"bounceForward", "", kNeedsB | kPushesA | kTurnsA};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        auto push = world.course(b);
        push.x = choose(push.x * world[b].facing.x < 0, -push.x, push.x);
        push.y = choose(push.y * world[b].facing.y < 0, -push.y, push.y);
        active_move(world, a, push, world.speed(b));
        world.edit(a).facing = push;
    }
};

struct PullWithIt {
    static constexpr Entry kEntry{"pullWithIt", "pixelPerfect=False", kNeedsB | kPushesA | kOnceATick};

    static void run(auto& world, const Rule& rule, Ref a, Ref b) {
        constexpr double kContinuousTile = 10;  // pixels
        auto& pulled_until = world.extra(a, world.tables().rule_slots[world.index_of(rule)]);
        const auto only = world.where(pulled_until <= world.tick);
        if (!only) return;
        world.write(pulled_until) = world.tick + 1;

        const bool continuous = world.type(a.type).continuous;
        const double speed = world.speed(b);
        step(world, a, world.course(b), continuous ? truncate(speed * kContinuousTile) : pixels(world, speed));
        if (continuous) {
            put(world, a, {world[a].at.x, (world[b].at - world.box(b).size).y});
            world.edit(a).facing = {world[a].facing.x, 0};
        }
        if (rule.pixel_perfect) take_place(world, a, b);
    }
};

struct ReverseDirection {
    static constexpr Entry kEntry{"reverseDirection", "", kTurnsA};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref /*b*/) { world.edit(a).facing = -world[a].facing; }
};

struct FlipDirection {
    static constexpr Entry kEntry{"flipDirection", "", kTurnsA | kGambles};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref /*b*/) {
        world.edit(a).facing = to_vec(way_of(world.roll().heading()));
    }
};

struct Turn {
    static constexpr Entry kEntry{"turn", "", kMovesA | kTurnsA};

    static void run(auto& world, const Rule& rule, Ref a, Ref b) {
        go_back(world.edit(a), world.plan(a.type));
        ReverseDirection::run(world, rule, a, b);
    }
};

struct TurnAround {
    static constexpr Entry kEntry{"turnAround", "", kMovesA | kTurnsA};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref /*b*/) {
        auto&& sprite = world.edit(a);
        go_back(sprite, world.plan(a.type));
        for (int row = 0; row < 2; ++row) {
            sprite.rest = kForever;
            walk(world, a, kGoDown);
        }
        sprite.facing = -world[a].facing;
    }
};

struct WrapAround {
    static constexpr Entry kEntry{"wrapAround", "offset=0", kJumpsA};

    static void run(auto& world, const Rule& rule, Ref a, Ref /*b*/) {
        const Point size = world.box(a).size;
        const auto far_side = [&](auto facing, std::int32_t own, std::int32_t screen) {
            return choose(facing > 0, truncate(rule.amount * own), truncate(screen - own * (1 + rule.amount)));
        };
        const auto facing = world[a].facing;
        const auto at = world[a].at;
        const auto across = facing.x < 0 || facing.x > 0;
        const auto down = !across && (facing.y < 0 || facing.y > 0);
        put(world, a,
            {choose(across, far_side(facing.x, size.x, world.stage->screen.x), at.x),
             choose(down, far_side(facing.y, size.y, world.stage->screen.y), at.y)});
        world.edit(a).rest = 0;
    }
};

struct TeleportToExit {
    static constexpr Entry kEntry{"teleportToExit", "", kNeedsB | kJumpsA | kTurnsA | kTeleports | kRemovesA};

    static void run(auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        const auto exits = world.list(world.type(b.type).stypes);
        if (exits.empty()) return kill(world, a);
        const auto count = world.census[exits[0]].count;
        const auto only = world.where(!kill_if(world, a, count == 0));
        if (!only) return;
        world.with_nth(exits[0], world.roll().below(count), [&](Ref exit) {
            take_place(world, a, exit);
            if (world.oriented(exit)) world.edit(a).facing = world[exit].facing;
        });
        world.edit(a).rest = 0;
    }
};

struct AttractGaze {
    static constexpr Entry kEntry{"attractGaze", "prob=1 align=False", kNeedsB | kTurnsA};

    static void run(auto& world, const Rule& rule, Ref a, Ref b) {
        if (!world.oriented(a) || !world.oriented(b)) return;
        const auto only = world.where(world.roll().fine() < rule.prob);
        if (!only) return;
        world.edit(a).facing = world[b].facing;
        if (!rule.align) return;
        const auto sideways = world[a].facing == kLeft || world[a].facing == kRight;
        put(world, a, {choose(sideways, world[a].at.x, world[b].at.x), choose(sideways, world[b].at.y, world[a].at.y)});
    }
};

struct Align {
    static constexpr Entry kEntry{"align", "orient=True", kNeedsB | kJumpsA | kTurnsA};

    static void run(auto& world, const Rule& rule, Ref a, Ref b) {
        put(world, a, world[b].at);
        if (rule.take_orientation) world.edit(a).facing = world[b].facing;
    }
};

struct SetSpeedForAll {
    static constexpr Entry kEntry{"setSpeedForAll", "stype! value=0", kNeedsNothing | kSetsSpeed};

    static void run(OneGame auto& world, const Rule& rule, Ref /*a*/, Ref /*b*/) {
        if (!world.afford(world.count(rule.stype), world.index_of(rule))) return;
        for (const TypeId member : world.list(world.plan(rule.stype).members)) {
            world.each_sprite(member, [&](Ref sprite) {
                world.edit(sprite).speed = rule.amount;
                return true;
            });
        }
    }
};

}  // namespace troupe::vgdl::effect
