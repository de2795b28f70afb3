#pragma once

#include <algorithm>
#include <cstdint>

#include "games/vgdl/engine/state/world.hpp"

/// How sprites come and go.
namespace troupe::vgdl {

/// A forced creation ignores singletons.
enum class Creation { ordinary, forced };

namespace detail {

[[gnu::noinline]] void make_room(auto& world, TypeId type) {
    const std::size_t room = 2 * world.lists[type].size() + 2;
    world.lists[type].resize(room);
    if (world.plan(type).has_extras) world.extras[type].resize(room * world.tables().outline.extras);
}

[[gnu::noinline]] std::int32_t add_fixture(auto& world, TypeId type, const Sprite& sprite) {
    return world.fixtures.add(world.stage->lattice, type, world.plan(type), sprite);
}

[[gnu::noinline]] void doom_fixture(auto& world, std::int32_t index) { world.fixtures.doom(index); }

[[nodiscard]] Sprite newborn(auto& world, TypeId id, Point at) {
    const SpriteType& type = world.type(id);
    const auto shape = static_cast<std::uint16_t>(world.plan(id).shape);
    const Spot spot = world.stage->lattice.spot(at);
    // GVGAI scales a type's first sprite only after it has noted its last rectangle.
    const bool scaled_last = shape != 0 && std::exchange(world.census[id].has_existed, true);
    return {.at = at,
            .last = at,
            .spot = spot,
            .last_spot = spot,
            .facing = type.orientation,
            .speed = type.speed,
            .serial = world.next_serial++,
            .health = type.health,
            .flags = Sprite::kFresh,
            .shape = shape,
            .last_shape = scaled_last ? shape : std::uint16_t{0}};
}

template <class Tables>
Ref admit(World<Tables>& world, TypeId type, Point at, bool is_allowed) {
    if (!is_allowed) return {};
    if (world.type(type).sprite_class == kNone) world.fail(Fault::no_class, type);
    if (world.population >= world.stage->most_sprites) world.fail(Fault::too_many_sprites, type);
    if (world.fault != Fault::none) return {};

    ++world.population;
    world.stir(type);
    const Ref made{type, world.census[type].count++};
    if (world.plan(type).storage == Storage::scenery) return made;
    if (world.is_fixture(type)) return {type, add_fixture(world, type, newborn(world, type, at))};
    if (made.index == std::ssize(world.lists[type])) make_room(world, type);
    world.lists[type][made.index] = newborn(world, type, at);
    if (world.plan(type).has_extras) std::fill_n(world.extras_of(made).begin(), world.tables().outline.extras, 0);
    return made;
}

void sweep_list(auto& world, TypeId type) {
    Census& census = world.census[type];
    const std::span<Sprite> sprites = world.sprites(type);
    const bool is_avatar = world.type(type).is_avatar;
    std::int32_t kept = 0;
    for (std::int32_t index = 0; index < std::ssize(sprites); ++index) {
        Sprite& sprite = sprites[index];
        if (is_avatar && world.avatar == Ref{type, index}) {
            world.avatar.index = kept;
            if (sprite.is(Sprite::kDoomed)) world.fail(Fault::no_avatar, type);
        } else if (sprite.is(Sprite::kDoomed)) {
            if (is_avatar && sprite.is(Sprite::kDead)) --census.dead;
            continue;
        }
        if (kept != index) {
            sprites[kept] = sprite;
            if (world.plan(type).has_extras) {
                const auto extras = world.extras_of({type, index});
                std::copy(extras.begin(), extras.end(), world.extras_of({type, kept}).begin());
            }
        }
        ++kept;
    }
    world.population -= census.count - kept;
    census.count = kept;
    census.has_doomed = false;
}

[[gnu::noinline]] void sweep_fixtures(auto& world) {
    world.fixtures.sweep(world.stage->lattice, [&](TypeId type) {
        --world.census[type].count;
        --world.population;
    });
}

}  // namespace detail

/// The new sprite, or nothing if it is refused. For as long as the result lasts, it is a `where` that there is one.
template <class World>
typename World::Made create(World& world, TypeId type, PlaceOf<World> at, Creation creation = Creation::ordinary) {
    BoolOf<World> is_allowed = true;
    if (creation == Creation::ordinary) {
        TROUPE_UNROLL
        for (const TypeId singleton : world.list(world.type(type).singletons)) {
            is_allowed = is_allowed && world.count(singleton) == 0;
        }
    }
    using detail::admit;
    return admit(world, type, at, is_allowed);
}

/// Dooms a sprite, even an avatar. It stays until the end of the tick.
template <class Tables>
void discard(World<Tables>& world, Ref ref) {
    world.has_doomed = true;
    if (!world.is_fixture(ref.type)) {
        world.edit(ref).set(Sprite::kDoomed);
        world.census[ref.type].has_doomed = true;
    } else if (!world[ref].is(Sprite::kDoomed)) {
        detail::doom_fixture(world, ref.index);
    }
}

/// A killed avatar stays for good, and still collides.
void kill(auto& world, Ref ref) {
    if (!world.type(ref.type).is_avatar) return discard(world, ref);
    world.write(world.census[ref.type].dead) += choose(world[ref].is(Sprite::kDead), 0, 1);
    world.edit(ref).set(Sprite::kDead);
}

auto kill_if(auto& world, Ref victim, auto condition) {
    if (const auto only = world.where(condition)) kill(world, victim);
    return condition;
}

/// Removes the doomed.
template <class Tables>
[[gnu::noinline, gnu::flatten]] void sweep(World<Tables>& world) {
    each(world.tables(), field<&Outline::listed>(world.tables()), [&](TypeId type) {
        if (world.plan(type).removable && world.census[type].has_doomed) detail::sweep_list(world, type);
    });
    if (world.tables().outline.has_fixtures) detail::sweep_fixtures(world);
    world.has_doomed = false;
}

}  // namespace troupe::vgdl
