#pragma once

#include <algorithm>
#include <cstdint>

#include "games/vgdl/engine/lanes/world.hpp"

/// How sprites come and go, in lanes. A listed sprite takes a slot, and a fixture is a bit that rules take in hand.
namespace troupe::vgdl {

namespace detail {

template <class Tables>
[[gnu::noinline]] void add_slots(WorldPack<Tables>& world, TypeId type, std::int32_t slots) {
    world.lists[type].resize(slots);
    if (world.plan(type).has_extras) world.extras[type].resize(std::size_t{1} * slots * world.tables().outline.extras);
}

/// Gives up the lanes in which a rule has made a piece more than its bit can tell.
template <class Tables>
[[gnu::noinline]] void let_go(WorldPack<Tables>& world, TypeId id, SpritePack& hand) {
    const SpriteType& type = world.type(id);
    const Lanes has_changed =
        hand.facing != type.orientation || hand.health != type.health || (world.plan(id).shot && !hand.shot);
    world.given_up = world.given_up || (hand.live && has_changed);
    hand.facing = type.orientation;
    hand.health = type.health;
    hand.is_edited = false;
}

/// Makes a sprite of the piece on that tile.
template <class Tables>
SpritePack& take_in_hand(WorldPack<Tables>& world, Ref ref, Ints square, Lanes lanes) {
    SpritePack& hand = world.lists[ref.type][ref.index];
    if (hand.is_edited) let_go(world, ref.type, hand);
    hand.at = hand.last = world.lattice.corner_of(square);
    hand.spot = hand.last_spot = world.lattice.spot_of(square);
    hand.live = lanes;
    hand.shot = world.plan(ref.type).shot;
    return hand;
}

template <class Tables>
[[gnu::noinline, gnu::flatten]] void add_pieces(WorldPack<Tables>& world, TypeId type, Points at) {
    using World = WorldPack<Tables>;
    const TypePlan& plan = world.plan(type);
    const Ints square = world.lattice.square(at);
    SpritePack& hand = take_in_hand(world, {type, World::kMadeHand}, square, world.active);
    hand.shot = hand.doomed = false;
    hand.is_edited = plan.shot;
    const Ints cell = world.fixtures.at(hand.spot, world.active).low;
    const Lanes fits = LatticePack::is_inside(square) && !share_bits(cell, plan.bit | FixturesPack::kOdd);
    world.give_up(!fits);
    each_lane((world.active && fits).bits(), [&](int lane) {
        world.fixtures.add(lane, hand.spot[lane], plan.bit, plan.straddled, world.next_serial);
    });
    if (const Lanes meets = world.active && share_bits(cell, plan.met_fixtures); any(meets)) {
        world.stacks.push_back({choose(meets, 0, World::kFar), square});
    }
    world.forget_ground(world.active);
    ++world.next_serial;
    --world.headroom;
}

/// The first slot after all that are live in the active lanes, or kNone.
template <class Tables>
[[nodiscard]] std::int32_t take_slot(WorldPack<Tables>& world, TypeId type) {
    std::int32_t& slots = world.census[type].slots;
    std::int32_t slot = slots;
    while (slot > 0 && !any(world.lists[type][slot - 1].live && world.active)) --slot;
    if (slot < slots) return slot;
    if (slot == WorldPack<Tables>::kMostSlots) return kNone;
    if (slot == std::ssize(world.lists[type])) add_slots(world, type, slot + 1);
    world.lists[type][slots++].live = false;
    --world.headroom;
    return slot;
}

template <class Tables>
void fill_slot(WorldPack<Tables>& world, Ref made, Points at) {
    const SpriteType& type = world.type(made.type);
    const SpriteEditor born = world.edit(made);
    born.at = at;
    born.last = at;
    if (world.plan(made.type).located) {
        const Ints spot = world.spot_of(made.type, at);
        born.spot = spot;
        born.last_spot = spot;
        world.write(born.sprite.ground_spot) = SpritePack::kUnknown;
    }
    born.facing = type.orientation;
    born.health = type.health;
    born.count = 0;
    born.rest = 0;
    born.age = 0;
    born.heading = 0;
    world.write(born.sprite.serial) = world.next_serial;
    world.is_serial_used = true;
    world.write(born.sprite.live) = true;
    world.write(born.sprite.is_player) = false;
    born.set(Sprite::kFresh);
    born.clear(Sprite::kShot);
    born.clear(Sprite::kDoomed);
    born.clear(Sprite::kDead);
    for (std::int32_t slot = 0; world.plan(made.type).has_extras && slot < world.tables().outline.extras; ++slot) {
        world.write(world.extra(made, slot)) = 0;
    }
}

/// Drops the slots that are live in no lane, and says how many are left.
template <class Tables>
[[gnu::noinline]] std::int32_t close_gaps(WorldPack<Tables>& world, TypeId type) {
    const std::int32_t extras = world.plan(type).has_extras ? world.tables().outline.extras : 0;
    std::int32_t kept = 0;
    for (std::int32_t index = 0; index < world.census[type].slots; ++index) {
        if (!any(world.lists[type][index].live)) continue;
        world.lists[type][kept] = world.lists[type][index];
        for (std::int32_t slot = 0; slot < extras; ++slot)
            world.extras[type][kept * extras + slot] = world.extras[type][index * extras + slot];
        ++kept;
    }
    return kept;
}

template <class Tables>
[[gnu::noinline, gnu::flatten]] void doom_pieces(WorldPack<Tables>& world, Ref ref) {
    SpritePack& hand = world.lists[ref.type][ref.index];
    const TypePlan& plan = world.plan(ref.type);
    const Lanes lanes = world.active && !hand.doomed;
    each_lane(lanes.bits(), [&](int lane) { world.fixtures.doom(lane, hand.spot[lane], plan.bit, plan.straddled); });
    hand.doomed = hand.doomed || lanes;
    world.lost_pieces = world.lost_pieces || lanes;
    world.census[ref.type].leaving += choose(lanes, 1, 0);
}

}  // namespace detail

template <class Tables>
typename WorldPack<Tables>::Made admit(WorldPack<Tables>& world, TypeId type, Points at, Lanes is_allowed) {
    using World = WorldPack<Tables>;
    Where allowed = world.where(is_allowed);
    if (!allowed) return {};
    const Ref made{type, world.is_fixture(type) ? World::kMadeHand : detail::take_slot(world, type)};
    if (made.index == kNone || world.type(type).sprite_class == kNone || world.next_serial >= World::kLastSerial ||
        world.headroom <= 0) {
        world.give_up();
        return {};
    }
    if (world.is_fixture(type)) {
        detail::add_pieces(world, type, at);
    } else {
        detail::fill_slot(world, made, at);
    }
    world.keep_near(at);
    ++world.write(world.census[type].count);
    world.stir(type);
    return {made, std::move(allowed)};
}

template <class Tables>
void discard(WorldPack<Tables>& world, Ref ref) {
    world.has_doomed = world.census[ref.type].has_doomed = true;
    if (world.is_fixture(ref.type)) return detail::doom_pieces(world, ref);
    world.edit(ref).set(Sprite::kDoomed);
}

template <class Tables>
[[gnu::noinline, gnu::flatten]] void sweep(WorldPack<Tables>& world) {
    each_row(world.tables(), world.tables().types, [&](TypeId type) {
        CensusPack& census = world.census[type];
        if (!world.plan(type).removable || !std::exchange(census.has_doomed, false)) return;
        if (world.is_fixture(type)) {
            census.count = census.count - std::exchange(census.leaving, 0);
            return;
        }
        std::int32_t slots = 0;
        std::int32_t used = 0;
        for (std::int32_t index = 0; index < census.slots; ++index) {
            SpritePack& sprite = world.lists[type][index];
            const Lanes leaves = sprite.live && sprite.doomed;
            if (world.type(type).is_avatar) {
                world.give_up(leaves && sprite.is_player);
                census.dead = choose(leaves && sprite.dead, census.dead - 1, census.dead);
            }
            census.count = choose(leaves, census.count - 1, census.count);
            sprite.live = sprite.live && !leaves;
            slots = choose(any(sprite.live), index + 1, slots);
            used += choose(any(sprite.live), 1, 0);
        }
        constexpr std::int32_t kMostGaps = 16;
        if (slots > used + used / 2 + kMostGaps) [[unlikely]]
            slots = detail::close_gaps(world, type);
        world.headroom += std::exchange(census.slots, slots) - slots;
    });
    if (world.tables().outline.has_fixtures && any(world.lost_pieces)) {
        world.fixtures.sweep();
        world.forget_ground(std::exchange(world.lost_pieces, false));
    }
    world.has_doomed = false;
}

}  // namespace troupe::vgdl
