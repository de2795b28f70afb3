#pragma once

#include <algorithm>

#include "games/vgdl/engine/effects/killing.hpp"

/// Effects that replace a sprite with one of another type.
namespace troupe::vgdl::effect {

/// Makes the successor, hands it the old sprite's last place and resources, and retires the old one.
/// If the successor is refused, the old sprite stays and nothing is returned.
auto succeed(auto& world, Ref old, TypeId type, Creation creation) {
    auto made = create(world, type, world[old].at, creation);
    if (!made) return made;
    world.edit(made).last = world[old].last;
    world.edit(made).last_spot = world.spot_of(type, world[old].last);
    world.edit(made).last_shape = world[old].last_shape;
    if (world.plan(old.type).has_extras) {
        for (const TypeId resource : world.list(world.tables().outline.resources)) {
            world.set_amount(made, resource, greatest(0, world.amount(old, resource)));
        }
    }
    if (world.type(old.type).is_avatar && world.type(type).is_avatar) {
        world.enthrone(made);
        discard(world, old);
    } else {
        kill(world, old);
    }
    return made;
}

void convert(auto& world, const Rule& rule, Ref old, Ref b, TypeId type, Creation creation) {
    const auto made = succeed(world, old, type, creation);
    if (!made) return;
    auto&& sprite = world.edit(made);
    sprite.health = world[old].health;
    if (rule.force_orientation ||
        (world.oriented(old) && world.oriented(made) && world.type(type).orientation == kZero)) {
        sprite.facing = world[old].facing;
    }
    if (rule.kill_second && b) discard(world, b);
}

inline constexpr Traits kTransform = kCreates | kConverts;

struct TransformTo {
    static constexpr Entry kEntry{"transformTo", "stype! killSecond=False forceOrientation=False",
                                  kTransform | kRemovesA};

    static void run(auto& world, const Rule& rule, Ref a, Ref b) {
        if (const auto only = world.where_often(!world[a].is(Sprite::kDead))) {
            convert(world, rule, a, b, rule.stype, Creation::ordinary);
        }
    }
};

struct TransformToAll {
    static constexpr Entry kEntry{"transformToAll", "stype! stypeTo! killSecond=False forceOrientation=False",
                                  kNeedsNothing | kTransform | kRemovesStype};

    static void run(auto& world, const Rule& rule, Ref /*a*/, Ref b) {
        world.each_sprite(rule.stype, [&](Ref old) {
            if (rule.stype == rule.other_stype) world.fail(Fault::grows_own_list, world.index_of(rule));
            convert(world, rule, old, b, rule.other_stype, Creation::forced);
            return world.fault == Fault::none;
        });
    }
};

struct TransformIfCount {
    static constexpr Entry kEntry{"transformIfCount",
                                  "stype! stypeCount! geq=0 leq=10000 estype killSecond=False forceOrientation=False",
                                  kNeedsB | kTransform | kRemovesA};

    static auto run(auto& world, const Rule& rule, Ref a, Ref b) {
        const auto count = world.count(rule.counted);
        const auto fits = rule.at_least <= count && count <= rule.at_most;
        world.with_each_value(choose(fits, rule.stype, rule.other_stype), [&](TypeId type) {
            if (type != kNoType) convert(world, rule, a, b, type, Creation::forced);
        });
        return fits;
    }
};

struct TransformToRandomChild {
    static constexpr Entry kEntry{"transformToRandomChild", "stype! killSecond=False forceOrientation=False",
                                  kTransform | kRemovesA | kAnyOfFamily | kGambles};

    static void run(auto& world, const Rule& rule, Ref a, Ref b) {
        const auto family = world.list(world.type(rule.stype).family);
        const auto choices = std::ssize(family) - std::count(family.begin(), family.end(), rule.stype);
        if (choices == 0) return;
        world.with_each_value(world.roll().below(static_cast<std::int32_t>(choices)), [&](std::int32_t skip) {
            for (const TypeId type : family) {
                if (type == rule.stype || skip-- != 0) continue;
                if (world.type(type).sprite_class != kNone) convert(world, rule, a, b, type, Creation::ordinary);
            }
        });
    }
};

struct TransformToSingleton {
    static constexpr Entry kEntry{"transformToSingleton", "stype! stype_other! takeOrientation=False",
                                  kNeedsB | kTransform | kRemovesA | kRemovesStype};

    static void run(OneGame auto& world, const Rule& rule, Ref a, Ref b) {
        world.each_sprite(rule.stype, [&](Ref old) {
            replace(world, old, rule.other_stype);
            return world.fault == Fault::none;
        });
        if (const Ref made = replace(world, a, rule.stype); made && rule.take_orientation) {
            world.edit(made).set(Sprite::kOriented);
            world.edit(made).facing = -world[b].facing;
        }
    }

private:
    static Ref replace(auto& world, Ref old, TypeId type) {
        const Ref made = succeed(world, old, type, Creation::ordinary);
        if (made && world.oriented(old) && world.oriented(made)) world.edit(made).facing = world[old].facing;
        return made;
    }
};

}  // namespace troupe::vgdl::effect
