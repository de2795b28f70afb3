#pragma once

#include <span>

#include "games/vgdl/engine/sprites/things.hpp"

/// Sprites that make others at intervals.
namespace troupe::vgdl::sprite {

void spawn_each(auto& world, Ref self, std::span<const TypeId> products) {
    const SpriteType& type = world.type(self.type);
    const IntOf<decltype(world)> age = world.edit(self).age++;
    // GVGAI adds the tick of the first update to the present one, where one would expect a difference.
    const auto phase = (2 * world.tick - age) % static_cast<std::uint32_t>(type.cooldown);
    // One branch on both conditions: each alone is hard to predict, but together they are rare.
    if (const auto only = world.where(both(world.roll().coarse() < type.prob, phase == 0))) {
        for (const TypeId product : products) {
            const auto made = produce(world, self, product, world[self].at);
            if (!made) continue;
            ++world.edit(self).count;
            if (type.spawn_orientation != kZero) {
                world.edit(made).facing = type.spawn_orientation;
            } else if (world.type(product).orientation == kZero) {
                world.edit(made).facing = world[self].facing;
            }
        }
    }
    passive_move(world, self);
    expire(world, self, age);
    if (type.total > 0) kill_if(world, self, world[self].count >= type.total);
}

inline constexpr Traits kSpawner = kActs | kCreates | kExpires | kClocked;

struct SpawnPoint {
    static constexpr Entry kEntry{"SpawnPoint", "is_static=True stype! prob=1 total=0 spawnorientation spawnCooldown",
                                  kSpawner};

    static void update(auto& world, Ref self) { spawn_each(world, self, world.list(world.type(self.type).stypes)); }
};

struct Bomber : SpawnPoint {
    static constexpr Entry kEntry{
        "Bomber", "is_npc=True is_oriented=True orientation=RIGHT stype! prob=1 total=0 spawnorientation", kSpawner};
};

struct SpawnPointMultiSprite : SpawnPoint {
    static constexpr Entry kEntry{
        "SpawnPointMultiSprite",
        "is_static=True is_npc=True is_oriented=True orientation=RIGHT stypes! prob=1 total=0 spawnorientation",
        kSpawner | kManyTypes};
};

struct RandomBomber {
    static constexpr Entry kEntry{
        "RandomBomber", "is_npc=True is_oriented=True orientation=RIGHT speed=1 stype! prob=1 total=0 spawnorientation",
        kSpawner | kSteers | kRolls};

    static void update(auto& world, Ref self) {
        walk(world, self, world.roll().heading());
        SpawnPoint::update(world, self);
    }
};

struct BomberRandomMissile {
    static constexpr Entry kEntry{
        "BomberRandomMissile",
        "is_npc=True is_oriented=True orientation=RIGHT stypeMissile! prob=1 total=0 spawnorientation",
        kSpawner | kManyTypes | kRolls};

    static void update(auto& world, Ref self) {
        const Slice missiles = world.type(self.type).stypes;
        if (missiles.count == 0) return world.fail(Fault::no_target, self.type);
        world.with_each_value(world.roll().below(missiles.count), [&](std::int32_t drawn) {
            spawn_each(world, self, world.list(missiles).subspan(drawn, 1));
        });
    }
};

}  // namespace troupe::vgdl::sprite
