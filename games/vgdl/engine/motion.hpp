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
    if (plan.located) sprite.last_spot = sprite.spot;
    if (plan.odd_size) sprite.last_shape = sprite.shape;
    ++sprite.rest;
}

inline void go_back(Sprite& sprite, const TypePlan& plan) {
    sprite.at = sprite.last;
    if (plan.located) sprite.spot = sprite.last_spot;
    if (plan.odd_size) sprite.shape = sprite.last_shape;
}

void put(auto& world, Ref self, Point at) {
    Sprite& sprite = world.edit(self);
    sprite.at = at;
    if (world.plan(self.type).located) sprite.spot = world.stage->lattice.spot(at);
}

/// A speed in tiles, as whole pixels.
[[nodiscard]] std::int32_t pixels(const auto& world, double speed) { return truncate(speed * world.stage->block); }

/// The same for a sprite's own speed, which cannot overflow unless physics has been at it.
[[nodiscard]] std::int32_t stride(const auto& world, TypeId type, double speed) {
    const TypePlan& plan = world.plan(type);
    if (plan.speed_varies) return pixels(world, speed);
    const std::int32_t block = world.stage->block;
    return plan.off_grid ? static_cast<std::int32_t>(speed * block) : static_cast<std::int32_t>(speed) * block;
}

/// Says whether the sprite stepped. Nothing blocks a step; rules undo it.
template <class Direction>
bool step(auto& world, Ref self, Direction direction, std::int32_t distance) {
    if (distance == 0) distance = truncate(world.speed(self));
    Sprite& sprite = world.edit(self);
    if (distance == 0 || sprite.rest < world.type(self.type).cooldown) return false;
    // No branch on the direction, which for an agent's trial actions is random.
    const bool steps = direction != Direction{};
    put(world, self, advance(sprite.at, direction, distance));
    sprite.rest = choose<std::uint16_t>(steps, 0, sprite.rest);
    return steps;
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
/// `to_pixels` turns a speed into a distance on the grid.
template <class Direction>
bool active_move(auto& world, Ref self, Direction direction, double speed, auto to_pixels) {
    const SpriteType& type = world.type(self.type);
    if (type.continuous) {
        accelerate(world, self, to_vec(direction), speed);
        return false;
    }
    if (type.stationary) return false;
    if (type.rotate_in_place && world.oriented(self)) {
        // Without a branch, since an agent's trial actions are random.
        Vec& facing = world.edit(self).facing;
        const Vec wanted = to_vec(direction);
        const bool turns = (direction != Direction{}) & ((facing.x != wanted.x) | (facing.y != wanted.y));
        facing = {choose(turns, wanted.x, facing.x), choose(turns, wanted.y, facing.y)};
        direction = {choose(turns, {}, direction.x), choose(turns, {}, direction.y)};
    }
    if (speed == 0) speed = world.speed(self) > 0 ? world.speed(self) : 1;
    return step(world, self, direction, to_pixels(speed));
}

bool active_move(auto& world, Ref self, Vec direction, double speed) {
    return active_move(world, self, direction, speed, [&](double tiles) { return pixels(world, tiles); });
}

/// An active move at the sprite's own speed, the way that an action points.
bool walk(auto& world, Ref self, Action heading) {
    return active_move(world, self, kHeadings[heading], world.speed(self),
                       [&](double tiles) { return stride(world, self.type, tiles); });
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
    const std::int32_t distance = stride(world, self.type, speed == -1 ? 1 : speed);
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
    const Point flush = moved.x > 0 || moved.y > 0 ? other.at - own.size : other.at + other.size;
    put(world, a, moved.x != 0 ? Point{flush.x, own.at.y} : Point{own.at.x, flush.y});
}

}  // namespace troupe::vgdl
