#pragma once

#include "games/vgdl/engine/sprites/things.hpp"

/// The enemies of platform games.
namespace troupe::vgdl::sprite {

inline constexpr Traits kWalker = kActs | kSteers | kSlants | kLands | kRolls;

struct Walker {
    static constexpr Entry kEntry{"Walker", "is_oriented=True speed=5 max_speed=5 airsteering=False", kWalker};

    static void update(OneGame auto& world, Ref self) {
        passive_move(world, self);
        const SpriteType& type = world.type(self.type);
        Sprite& sprite = world.edit(self);
        if (type.air_steering || sprite.moved().x == 0) {
            const bool leftwards = sprite.facing.x == 0 ? world.dice.below(2) == 0 : sprite.facing.x < 0;
            sprite.facing = leftwards ? kLeft : kRight;
            active_move(world, self, sprite.facing, type.max_speed);
        }
        sprite.speed = type.max_speed;
        sprite.clear(Sprite::kGrounded);
    }
};

struct WalkerJumper {
    static constexpr Entry kEntry{
        "WalkerJumper", "is_oriented=True speed=5 max_speed=5 airsteering=False probability=0.1 jump_strength=1",
        kWalker};

    static void update(OneGame auto& world, Ref self) {
        passive_move(world, self);
        Sprite& sprite = world.edit(self);
        if (sprite.is(Sprite::kGrounded) && world.spare_dice.fine() < world.type(self.type).prob) {
            jump(world, self);
        } else {
            active_move(world, self, sprite.facing, sprite.speed);
        }
        sprite.clear(Sprite::kGrounded);
    }
};

}  // namespace troupe::vgdl::sprite
