#pragma once

#include <array>

#include "games/vgdl/engine/sprites/things.hpp"

/// The avatars of grid games. In place of `update` an avatar has `obey`, which gets one of its actions or kNil.
namespace troupe::vgdl::sprite {

inline constexpr std::array<Action, 4> kFourWays{kGoLeft, kGoRight, kGoDown, kGoUp};
inline constexpr std::array<Action, 5> kUseAndFourWays{kUse, kGoLeft, kGoRight, kGoDown, kGoUp};

inline constexpr Traits kMover = kAvatar | kActs | kSteers;
inline constexpr Traits kShooter = kMover | kCreates | kShoots | kManyTypes;
inline constexpr std::string_view kFacing = "speed=1 is_oriented=True orientation=RIGHT rotateInPlace=True";
inline constexpr std::string_view kFacingAndArmed =
    "speed=1 is_oriented=True orientation=RIGHT rotateInPlace=True stype! ammo";

/// Fires the first weapon that needs no ammunition or has some. `aim` is a unit vector.
template <class World>
void shoot(World& world, Ref self, auto aim) {
    const SpriteType& type = world.type(self.type);
    BoolOf<World> is_unarmed = true;
    for (std::int32_t weapon = 0; weapon < type.stypes.count && any(is_unarmed); ++weapon) {
        const TypeId ammo = weapon < type.ammo.count ? world.list(type.ammo)[weapon] : kNoType;
        const auto fires = is_unarmed && (ammo == kNoType || world.amount(self, ammo) > 0);
        is_unarmed = is_unarmed && !fires;
        const auto only = world.where_often(fires);
        if (!only) continue;
        if (const auto shot = create(world, world.list(type.stypes)[weapon], world.box(self).beside(aim))) {
            world.edit(shot).set(Sprite::kShot);
            if (world.oriented(shot)) world.edit(shot).facing = aim;
            world.set_amount(self, ammo, world.amount(self, ammo) - 1);
        }
    }
}

void shoot_if_used(auto& world, Ref self, auto action) {
    if (const auto only = world.where(action == kUse)) {
        shoot(world, self, world.plan(self.type).slants ? world.unit(world[self].facing) : world[self].facing);
    }
}

struct MovingAvatar {
    static constexpr Entry kEntry{"MovingAvatar", "speed=1", kMover, kFourWays};

    static auto obey(auto& world, Ref self, auto action) {
        if (world.type(self.type).continuous) passive_move(world, self);
        return walk(world, self, action);
    }
};

struct HorizontalAvatar : MovingAvatar {
    static constexpr std::array<Action, 2> kActions{kGoLeft, kGoRight};
    static constexpr Entry kEntry{"HorizontalAvatar", "speed=1", kMover, kActions};
};

struct VerticalAvatar : MovingAvatar {
    static constexpr std::array<Action, 2> kActions{kGoUp, kGoDown};
    static constexpr Entry kEntry{"VerticalAvatar", "speed=1", kMover, kActions};
};

struct FlakAvatar {
    static constexpr std::array<Action, 3> kActions{kUse, kGoLeft, kGoRight};
    static constexpr Entry kEntry{"FlakAvatar", "speed=1 stype! ammo minAmmo=-1 ammoCost=1",
                                  kMover | kCreates | kShoots, kActions};

    static void obey(auto& world, Ref self, auto action) {
        MovingAvatar::obey(world, self, action);
        const SpriteType& type = world.type(self.type);
        if (type.stypes.count == 0) return;
        const TypeId ammo = type.ammo.count > 0 ? world.list(type.ammo)[0] : kNoType;
        const auto held = world.amount(self, ammo);
        const auto fires = world.where(action == kUse && (ammo == kNoType || (held > 0 && held > type.min_ammo)));
        if (!fires) return;
        if (const auto shot = create(world, world.list(type.stypes)[0], world[self].at)) {
            world.edit(shot).set(Sprite::kShot);
            world.set_amount(self, ammo, held - type.ammo_cost);
        }
    }
};

struct OrientedAvatar {
    static constexpr Entry kEntry{"OrientedAvatar", kFacing, kMover, kFourWays};

    static void obey(auto& world, Ref self, auto action) {
        const auto stepped = MovingAvatar::obey(world, self, action);
        // One that turns before it steps already faces the way it went, unless it goes backwards.
        const bool forwards = world.speed(self) >= 0;
        if (world.type(self.type).rotate_in_place && world.oriented(self) && forwards) return;
        const auto went = forwards ? to_vec(way_of(action)) : world.course(self);
        world.edit(self).facing = choose(stepped, went, world[self].facing);
    }
};

struct ShootAvatar {
    static constexpr Entry kEntry{"ShootAvatar", kFacingAndArmed, kShooter, kUseAndFourWays};

    static void obey(auto& world, Ref self, auto action) {
        OrientedAvatar::obey(world, self, action);
        shoot_if_used(world, self, action);
    }
};

struct RotatingAvatar {
    static constexpr Entry kEntry{"RotatingAvatar", "speed=1 is_oriented=True orientation=RIGHT", kMover | kOwnClass,
                                  kFourWays};

    static void obey(auto& world, Ref self, auto action) {
        const auto facing = world[self].facing;
        const decltype(facing) to_the_left{facing.y, -facing.x};
        world.edit(self).facing =
            choose(action == kGoLeft, to_the_left, choose(action == kGoRight, -to_the_left, facing));
        if (const auto only = world.where(action == kGoUp || action == kGoDown)) {
            walk(world, self, heading_of(choose(action == kGoUp, facing, -facing)));
        }
    }
};

struct RotatingFlippingAvatar {
    static constexpr Entry kEntry{"RotatingFlippingAvatar", "speed=1 is_oriented=True orientation=RIGHT noiseLevel=0",
                                  kMover | kOwnClass | kRolls, kFourWays};

    /// `noiseLevel` is the chance of each of the four actions taking the place of the one that was meant.
    static void obey(auto& world, Ref self, auto action) {
        const double noise = world.type(self.type).prob;
        if (const auto acts = world.where(action != kNil && noise > 0)) {
            const auto slips = world.roll().fine() < 4 * noise;
            if (const auto only = world.where(slips)) world.write(action) = world.roll().heading();
        }
        if (const auto only = world.where(action != kGoDown)) RotatingAvatar::obey(world, self, action);
        if (const auto only = world.where(action == kGoDown)) world.edit(self).facing = -world[self].facing;
    }
};

struct NoisyRotatingFlippingAvatar : RotatingFlippingAvatar {
    static constexpr Entry kEntry{"NoisyRotatingFlippingAvatar",
                                  "speed=1 is_oriented=True orientation=RIGHT noiseLevel=0.1",
                                  RotatingFlippingAvatar::kEntry.traits, kFourWays};
};

struct MissileAvatar {
    static constexpr Entry kEntry{"MissileAvatar", kFacing, kMover, kFourWays};

    static void obey(auto& world, Ref self, auto /*action*/) { passive_move(world, self); }
};

struct OngoingAvatar {
    static constexpr Entry kEntry{"OngoingAvatar", kFacing, kMover, kFourWays};

    static void obey(auto& world, Ref self, auto action) {
        world.edit(self).facing = choose(way_of(action) != Point{}, to_vec(way_of(action)), world[self].facing);
        passive_move(world, self);
    }
};

struct OngoingShootAvatar {
    static constexpr Entry kEntry{"OngoingShootAvatar", kFacingAndArmed, kShooter, kUseAndFourWays};

    static void obey(auto& world, Ref self, auto action) {
        OngoingAvatar::obey(world, self, action);
        shoot_if_used(world, self, action);
    }
};

struct OngoingTurningAvatar {
    static constexpr Entry kEntry{"OngoingTurningAvatar",
                                  "speed=1 is_oriented=True orientation=RIGHT rotateInPlace=True spawnBehind=wall",
                                  kMover | kCreates, kFourWays};

    static void obey(auto& world, Ref self, auto action) {
        const auto facing = world[self].facing;
        const auto at_right_angle = facing.x * way_of(action).x + facing.y * way_of(action).y == 0;
        OngoingAvatar::obey(world, self, choose(at_right_angle, action, Action{kNil}));
        const auto only = world.where(has_left(world, self));
        if (!only) return;
        for (const TypeId trail : world.list(world.type(self.type).stypes)) create(world, trail, world[self].last);
    }
};

}  // namespace troupe::vgdl::sprite
