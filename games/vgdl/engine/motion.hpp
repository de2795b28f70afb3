#pragma once

#include <algorithm>
#include <cstdint>

#include "core/choose.hpp"
#include "games/vgdl/engine/state/world.hpp"

/// The ways in which a sprite moves. A direction is a Point if it lies along an axis, and otherwise a Vec.
namespace troupe::vgdl {

/// Makes the present rectangle the last one, as every update does first.
inline void begin_update(Sprite& sprite, const TypePlan& plan) {
    sprite.last = sprite.at;
    if (plan.odd_size) sprite.last_shape = sprite.shape;
    ++sprite.rest;
}

inline void go_back(Sprite& sprite, const TypePlan& plan) {
    sprite.at = sprite.last;
    if (plan.odd_size) sprite.shape = sprite.last_shape;
}

/// A speed in tiles, as whole pixels.
[[nodiscard]] std::int32_t pixels(const auto& world, double speed) { return truncate(speed * world.stage->block); }

/// Says whether the sprite stepped. Nothing blocks a step; rules undo it.
template <class Direction>
bool step(auto& world, Ref self, Direction direction, std::int32_t distance) {
    if (distance == 0) distance = truncate(world.speed(self));
    Sprite& sprite = world.edit(self);
    // Arithmetic, not a branch: no predictor can follow the cooldowns of a handful of sprites.
    const std::int32_t steps = std::int32_t{distance != 0} & std::int32_t{direction != Direction{}} &
                               std::int32_t{sprite.rest >= world.type(self.type).cooldown};
    sprite.at = sprite.at + along(direction, distance & -steps);
    sprite.rest &= static_cast<std::uint16_t>(steps - 1);
    return steps != 0;
}

/// Continuous physics: changes the velocity, not the position.
[[gnu::noinline]] void accelerate(auto& world, Ref self, Vec force, double speed) {
    const SpriteType& type = world.type(self.type);
    Sprite& sprite = world.edit(self);
    if (speed == 0 || speed == -1) speed = sprite.speed;
    const double mass = static_cast<float>(type.mass);
    const Vec velocity = Vec{force.x / mass, force.y / mass} + sprite.facing * speed;
    sprite.facing = unit(velocity);
    sprite.speed = length(velocity);
    if (type.max_speed != -1 && sprite.speed > type.max_speed) sprite.speed = type.max_speed;
}

/// A move that the sprite chooses, or is made to take. Says whether it stepped.
template <class Direction>
bool active_move(auto& world, Ref self, Direction direction, double speed) {
    const SpriteType& type = world.type(self.type);
    if (type.continuous) {
        accelerate(world, self, to_vec(direction), speed);
        return false;
    }
    if (type.stationary) return false;
    if (type.rotate_in_place && world.oriented(self)) {
        Sprite& sprite = world.edit(self);
        if (direction != Direction{} && sprite.facing != to_vec(direction)) {
            sprite.facing = to_vec(direction);
            return false;
        }
    }
    if (speed == 0) speed = world.speed(self) > 0 ? world.speed(self) : 1;
    return step(world, self, direction, pixels(world, speed));
}

/// An active move at the sprite's own speed, the way that an action points.
bool walk(auto& world, Ref self, Action heading) {
    return active_move(world, self, kHeadings[heading], world.speed(self));
}

namespace detail {

[[gnu::noinline]] void coast(auto& world, Ref self) {
    const SpriteType& type = world.type(self.type);
    Sprite& sprite = world.edit(self);
    if (sprite.speed == 0) return;
    step(world, self, sprite.facing, truncate(sprite.speed));
    if (type.gravity > 0 && type.mass > 0 && !sprite.is(Sprite::kGrounded)) {
        accelerate(world, self, {0, type.gravity * type.mass}, 0);
    }
    sprite.speed *= 1 - type.friction;
}

}  // namespace detail

/// The move that a sprite makes by facing somewhere and having a speed.
void passive_move(auto& world, Ref self) {
    if (!world.plan(self.type).drifts) return;
    Sprite& sprite = world.edit(self);
    if (sprite.is(Sprite::kFresh)) return sprite.clear(Sprite::kFresh);
    if (world.type(self.type).continuous) return detail::coast(world, self);

    const double speed = world.speed(self);
    if (speed == 0 || !world.oriented(self)) return;
    const std::int32_t distance = pixels(world, speed == -1 ? 1 : speed);
    if (world.plan(self.type).slants) {
        step(world, self, sprite.facing, distance);
    } else {
        step(world, self, Point{static_cast<std::int32_t>(sprite.facing.x), static_cast<std::int32_t>(sprite.facing.y)},
             distance);
    }
}

/// The impulse of a jump.
void flap(auto& world, Ref self) {
    world.edit(self).facing.y = 0;
    active_move(world, self, Vec{0, -world.type(self.type).jump_strength}, world.speed(self));
}

void jump(auto& world, Ref self) {
    constexpr std::int32_t kLiftOff = 5;  // pixels, to clear the ground
    flap(world, self);
    world.edit(self).rest = kForever;
    step(world, self, kUp, kLiftOff);
}

/// Puts A against B if A has moved along one axis, and otherwise back where it was.
void put_flush(auto& world, Ref a, Ref b) {
    const Box own = world.box(a);
    const Box other = world.box(b);
    Sprite& sprite = world.edit(a);
    const Point moved = sprite.moved();
    if ((moved.x == 0) == (moved.y == 0)) return go_back(sprite, world.plan(a.type));
    if (moved.x != 0) sprite.at.x = moved.x > 0 ? (other.at - own.size).x : (other.at + other.size).x;
    if (moved.y != 0) sprite.at.y = moved.y > 0 ? (other.at - own.size).y : (other.at + other.size).y;
}

}  // namespace troupe::vgdl
