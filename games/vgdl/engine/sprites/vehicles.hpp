#pragma once

#include <array>
#include <cmath>

#include "games/vgdl/engine/sprites/avatars.hpp"

/// The avatars of games with continuous physics.
namespace troupe::vgdl::sprite {

inline constexpr double kPi = 3.141592653589793;

[[nodiscard]] inline Vec bearing(double angle) { return {std::cos(angle), std::sin(angle)}; }

void steer(OneGame auto& world, Ref self, Action action) {
    world.helm.angle += kHeadings[action].x * world.type(self.type).angle_diff;
}

struct AimedAvatar {
    static constexpr std::array<Action, 3> kActions{kUse, kGoDown, kGoUp};
    static constexpr Entry kEntry{
        "AimedAvatar",
        "is_oriented=True orientation=RIGHT rotateInPlace=True stationary=True angle_diff=0.15 stype! ammo",
        kShooter | kSlants, kActions};

    static void obey(OneGame auto& world, Ref self, Action action) {
        ShootAvatar::obey(world, self, action);
        shoot_if_used(world, self, action);  // a second time
        const Vec turn = bearing(kHeadings[action].y * world.type(self.type).angle_diff);
        Vec& facing = world.edit(self).facing;
        facing = {facing.x * turn.x - facing.y * turn.y, facing.x * turn.y + facing.y * turn.x};
    }
};

struct BirdAvatar {
    static constexpr std::array<Action, 1> kActions{kUse};
    static constexpr Entry kEntry{"BirdAvatar",
                                  "speed=1 is_oriented=True orientation=RIGHT rotateInPlace=True jump_strength=10",
                                  kMover | kSlants, kActions};

    static void obey(OneGame auto& world, Ref self, Action action) {
        OrientedAvatar::obey(world, self, action);
        const Action onwards = std::abs(world[self].facing.x) < 0.5 ? kGoRight : kNil;
        if (action == kUse) flap(world, self);
        walk(world, self, onwards);
    }
};

struct CarAvatar {
    static constexpr Entry kEntry{"CarAvatar", "is_oriented=True orientation=RIGHT rotateInPlace=True angle_diff=0.15",
                                  kMover | kSlants, kFourWays};

    static void obey(OneGame auto& world, Ref self, Action action) {
        constexpr double kThrottle = 5;
        passive_move(world, self);
        steer(world, self, action);
        if (action == kGoUp || action == kGoDown) world.helm.reversing = action == kGoDown;
        active_move(world, self, bearing(world.helm.angle + (world.helm.reversing ? kPi : 0)), kThrottle);
    }
};

struct LanderAvatar {
    static constexpr Entry kEntry{"LanderAvatar", "speed=5 is_oriented=True rotateInPlace=True angle_diff=0.3",
                                  kMover | kSlants, kFourWays};

    static void obey(OneGame auto& world, Ref self, Action action) {
        passive_move(world, self);
        steer(world, self, action);
        if (action == kGoUp) active_move(world, self, bearing(world.helm.angle), world.speed(self));
    }
};

struct SpaceshipAvatar {
    static constexpr Entry kEntry{"SpaceshipAvatar",
                                  "speed=5 is_oriented=True rotateInPlace=True angle_diff=0.3 stype! ammo",
                                  kShooter | kSlants, kUseAndFourWays};

    static void obey(OneGame auto& world, Ref self, Action action) {
        LanderAvatar::obey(world, self, action);
        if (action == kGoDown) active_move(world, self, bearing(world.helm.angle + kPi), world.speed(self));
        for (int shot = 0; shot < 2 && action == kUse; ++shot) shoot(world, self, bearing(world.helm.angle));
    }
};

struct PlatformerAvatar {
    static constexpr std::array<Action, 3> kActions{kGoLeft, kGoRight, kUse};
    static constexpr Entry kEntry{"PlatformerAvatar",
                                  "speed=1 jump_strength=10 max_speed=30 ground_speedup_factor=1 air_slowdown_factor=2",
                                  kMover | kSlants | kLands, kActions};

    static void obey(OneGame auto& world, Ref self, Action action) {
        const SpriteType& type = world.type(self.type);
        const bool grounded = world[self].is(Sprite::kGrounded);
        passive_move(world, self);
        if (Vec push = to_vec(kHeadings[action]); push != kZero) {
            push.x = grounded ? push.x * type.ground_speedup : push.x / type.air_slowdown;
            active_move(world, self, push, world.speed(self));
        }
        if (action == kUse && grounded) jump(world, self);
        world.edit(self).clear(Sprite::kGrounded);
    }
};

struct WizardAvatar {
    static constexpr std::array<Action, 4> kActions{kGoLeft, kGoRight, kUse, kGoUp};
    static constexpr Entry kEntry{"WizardAvatar",
                                  "jump_strength=10 max_speed=30 ground_speedup_factor=1 air_slowdown_factor=2 stype!",
                                  kMover | kSlants | kLands | kCreates | kManyTypes, kActions};

    static void obey(OneGame auto& world, Ref self, Action action) {
        constexpr std::int32_t kTicksBetweenCasts = 5;
        constexpr double kReach = 1.2;  // in widths
        PlatformerAvatar::obey(world, self, action);
        if (kHeadings[action].x != 0) world.helm.side = kHeadings[action].x;
        if (action != kGoUp || world.tick < world.helm.last_cast + kTicksBetweenCasts) return;
        world.helm.last_cast = world.tick;
        walk(world, self, kGoDown);
        const Box own = world.box(self);
        const Point at{truncate(own.at.x + world.helm.side * own.size.x * kReach), own.at.y};
        for (const TypeId spell : world.list(world.type(self.type).stypes)) create(world, spell, at);
    }
};

}  // namespace troupe::vgdl::sprite
