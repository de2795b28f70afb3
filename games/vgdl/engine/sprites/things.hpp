#pragma once

#include "games/vgdl/catalogue.hpp"
#include "games/vgdl/engine/life.hpp"
#include "games/vgdl/engine/motion.hpp"

/// Sprites with no will of their own. A class is its Entry and an `update`, which runs once a tick.
namespace troupe::vgdl::sprite {

using namespace sprite_trait;  // NOLINT(google-build-using-namespace)

/// Kills a sprite whose time is up. `age` counts the updates before this one.
void expire(auto& world, Ref self, auto age) {
    const std::int32_t life = world.type(self.type).time_to_live;
    if (life >= 0) kill_if(world, self, age >= life);
}

/// Creation during an update, where a sprite may not add to the list that is being walked.
template <class World>
typename World::Made produce(World& world, Ref self, TypeId type, PlaceOf<World> at) {
    if (type != self.type) return create(world, type, at);
    world.fail(Fault::makes_own_type, type);
    return {};
}

struct Passive {
    static constexpr Entry kEntry{"Passive", ""};

    static void update(auto& world, Ref self) {
        passive_move(world, self);
        if (world.type(self.type).time_to_live >= 0) expire(world, self, world.edit(self).age++);
    }
};

struct Immovable : Passive {
    static constexpr Entry kEntry{"Immovable", "is_static=True"};
};

struct Door : Passive {
    static constexpr Entry kEntry{"Door", "is_static=True portal=True"};
};

struct Portal : Passive {
    static constexpr Entry kEntry{"Portal", "is_static=True portal=True stype!", kOwnClass};
};

struct Resource : Passive {
    static constexpr Entry kEntry{"Resource", "is_resource=True value=1 limit=2 resource_name res_type", kStock};
};

struct OrientedSprite : Passive {
    static constexpr Entry kEntry{"OrientedSprite", "is_oriented=True orientation=RIGHT", kOwnClass};
};

struct Conveyor : Passive {
    static constexpr Entry kEntry{"Conveyor", "is_static=True is_oriented=True orientation=RIGHT strength=1",
                                  kOwnClass};
};

struct Missile : Passive {
    static constexpr Entry kEntry{"Missile", "is_oriented=True speed=1"};
};

struct RandomMissile {
    static constexpr Entry kEntry{"RandomMissile", "is_oriented=True speed=1 orientation=NIL", kActs | kRolls};

    static void update(auto& world, Ref self) {
        if (const auto only = world.where(world[self].facing == kUnchosen)) {
            world.edit(self).facing = to_vec(way_of(world.roll().heading()));
        }
        passive_move(world, self);
    }
};

struct ErraticMissile {
    static constexpr Entry kEntry{"ErraticMissile", "is_oriented=True speed=1 orientation=NIL prob=0.1",
                                  kActs | kRolls | kOwnClass};

    static void update(auto& world, Ref self) {
        const auto errs = world.roll().fine() < world.type(self.type).prob;
        if (const auto only = world.where(errs)) world.edit(self).facing = kUnchosen;
        RandomMissile::update(world, self);
    }
};

struct Flicker {
    static constexpr Entry kEntry{"Flicker", "limit=1", kActs | kExpires};

    static void update(auto& world, Ref self) {
        passive_move(world, self);
        const IntOf<decltype(world)> age = world.edit(self).age++;
        expire(world, self, age);
        kill_if(world, self, age > world.type(self.type).limit);
    }
};

struct OrientedFlicker : Flicker {
    static constexpr Entry kEntry{"OrientedFlicker", "is_oriented=True limit=1", kActs | kExpires};
};

struct Spreader {
    static constexpr Entry kEntry{"Spreader", "limit=1 spreadprob=1 stype", kActs | kExpires | kCreates};

    static void update(auto& world, Ref self) {
        Flicker::update(world, self);
        const auto is_ripe = world.where(world[self].age == 2);
        if (!is_ripe) return;
        const SpriteType& type = world.type(self.type);
        const TypeId made = type.stypes.count > 0 ? world.list(type.stypes)[0] : self.type;
        for (Action heading = kGoUp; heading <= kGoRight; ++heading) {
            if (const auto only = world.where(world.roll().fine() < type.prob)) {
                produce(world, self, made, world[self].last + along(kHeadings[heading], world.stage->block));
            }
        }
    }
};

}  // namespace troupe::vgdl::sprite
