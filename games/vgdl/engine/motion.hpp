#pragma once

#include <algorithm>
#include <cstdint>

#include "core/choose.hpp"
#include "games/vgdl/engine/state/world.hpp"

/// The ways in which a sprite moves. A direction is a Point if it lies along an axis, and otherwise a Vec.
namespace troupe::vgdl {

/// Makes the present rectangle the last one, as every update does first.
void begin_update(auto&& sprite, const TypePlan& plan) {
    sprite.last = sprite.at;
    if (plan.located) sprite.last_spot = sprite.spot;
    if (plan.odd_size) sprite.last_shape = sprite.shape;
    ++sprite.rest;
}

void go_back(auto&& sprite, const TypePlan& plan) {
    sprite.at = sprite.last;
    if (plan.located) sprite.spot = sprite.last_spot;
    if (plan.odd_size) sprite.shape = sprite.last_shape;
}

template <class World>
void put(World& world, Ref self, PlaceOf<World> at) {
    auto&& sprite = world.edit(self);
    sprite.at = at;
    if (world.plan(self.type).located) sprite.spot = world.spot_of(self.type, at);
}

[[nodiscard]] auto has_left(const auto& world, Ref sprite) {
    return !world.box(sprite).overlaps(world.last_box(sprite));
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
template <class World, class Direction>
BoolOf<World> step(World& world, Ref self, Direction direction, std::int32_t distance) {
    if (distance == 0) distance = truncate(world.speed(self));
    auto&& sprite = world.edit(self);
    if (distance == 0) return false;
    const auto rest = world[self].rest;
    const auto rested = rest >= world.type(self.type).cooldown;
    const auto only = world.where_often(rested);
    if (!only) return false;
    // No branch on the direction, which for an agent's trial actions is random.
    const auto steps = direction != Direction{};
    put(world, self, advance(world[self].at, direction, distance));
    sprite.rest = choose(steps, {}, rest);
    return rested && steps;
}

/// Continuous physics: changes the velocity, not the position.
[[gnu::noinline]] void accelerate(OneGame auto& world, Ref self, Vec force, double speed) {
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
template <class World, class Direction>
BoolOf<World> active_move(World& world, Ref self, Direction direction, double speed, auto to_pixels) {
    const SpriteType& type = world.type(self.type);
    if constexpr (OneGame<World>) {
        if (type.continuous) {
            accelerate(world, self, to_vec(direction), speed);
            return false;
        }
    }
    if (type.stationary) return false;
    if (type.rotate_in_place && world.oriented(self)) {
        // Without a branch, since an agent's trial actions are random.
        const auto facing = world[self].facing;
        const auto turns = both(direction != Direction{}, differ(facing, to_vec(direction)));
        world.edit(self).facing = choose(turns, to_vec(direction), facing);
        direction = choose(turns, Direction{}, direction);
    }
    if (speed == 0) speed = world.speed(self) > 0 ? world.speed(self) : 1;
    return step(world, self, direction, to_pixels(speed));
}

auto active_move(auto& world, Ref self, auto direction, double speed) {
    return active_move(world, self, direction, speed, [&](double tiles) { return pixels(world, tiles); });
}

/// An active move at the sprite's own speed, the way that an action points.
template <class World>
BoolOf<World> walk(World& world, Ref self, IntOf<World> heading) {
    return active_move(world, self, way_of(heading), world.speed(self),
                       [&](double tiles) { return stride(world, self.type, tiles); });
}

namespace detail {

[[gnu::noinline]] void coast(OneGame auto& world, Ref self) {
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
template <class World>
void passive_move(World& world, Ref self) {
    if (!world.plan(self.type).drifts) return;
    const auto is_fresh = world[self].is(Sprite::kFresh);
    world.edit(self).clear(Sprite::kFresh);
    const auto only = world.where_often(!is_fresh);
    if (!only) return;
    if constexpr (OneGame<World>) {
        if (world.type(self.type).continuous) return detail::coast(world, self);
    }

    const double speed = world.speed(self);
    if (speed == 0 || !world.oriented(self)) return;
    const std::int32_t distance = stride(world, self.type, speed == -1 ? 1 : speed);
    if (world.plan(self.type).slants) {
        step(world, self, world[self].facing, distance);
    } else {
        step(world, self, whole(world[self].facing), distance);
    }
}

/// The impulse of a jump.
void flap(OneGame auto& world, Ref self) {
    world.edit(self).facing.y = 0;
    active_move(world, self, Vec{0, -world.type(self.type).jump_strength}, world.speed(self));
}

void jump(OneGame auto& world, Ref self) {
    constexpr std::int32_t kLiftOff = 5;  // pixels, to clear the ground
    flap(world, self);
    world.edit(self).rest = kForever;
    step(world, self, kUp, kLiftOff);
}

/// Puts A against B if A has moved along one axis, and otherwise back where it was.
template <class World>
void put_flush(World& world, Ref a, Ref b) {
    const auto own = world.box(a);
    const auto other = world.box(b);
    const auto moved = world[a].moved();
    const auto flush = choose(moved.x > 0 || moved.y > 0, other.at - own.size, other.at + other.size);
    const auto across = moved.x != 0 && moved.y == 0;
    const auto down = moved.x == 0 && moved.y != 0;
    if (const auto only = world.where(across || down)) {
        put(world, a, {choose(across, flush.x, own.at.x), choose(across, own.at.y, flush.y)});
    }
    if (const auto only = world.where(!across && !down)) go_back(world.edit(a), world.plan(a.type));
}

}  // namespace troupe::vgdl
