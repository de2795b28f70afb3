#pragma once

#include <algorithm>
#include <cstdint>

#include "games/vgdl/engine/contact.hpp"

/// Finding, at little cost, the few sprites that a pair rule concerns. What it does to them is in contact.hpp.
namespace troupe::vgdl {

namespace detail {

/// From so many first and second sprites on, hashing the second ones is quicker than trying every pair.
inline constexpr std::int32_t kCrowdFirsts = 8, kCrowdSeconds = 32;

/// meet() with its pass's handle erased, so that the slow paths below exist once and not once a pass.
template <class World>
using Meeting = void (*)(World&, std::int32_t pass, Ref, Serial, Events&);

template <class World, class PassId>
void meet_by_number(World& world, std::int32_t pass, Ref a, Serial horizon, Events& events) {
    if constexpr (IsFixed<PassId>) {
        meet(world, PassId{}, a, horizon, events);
    } else {
        meet(world, pass, a, horizon, events);
    }
}

[[nodiscard]] std::int32_t listed_seconds(const auto& world, const Pass& pass) {
    std::int32_t sum = 0;
    for (const TypeId type : world.list(pass.listed)) sum += world.census[type].count;
    return sum;
}

[[nodiscard]] bool is_crowd(const auto& world, std::int64_t firsts, std::int32_t seconds) {
    return world.tables().outline.indexes_crowds && firsts >= kCrowdFirsts && seconds >= kCrowdSeconds;
}

[[gnu::noinline]] void open_crowd(auto& world, const Pass& pass) {
    world.crowd.open(listed_seconds(world, pass), world.stage->largest, pass.on_grid);
    for (const TypeId type : world.list(pass.listed)) {
        for (Ref b{type, 0}; b.index < world.census[type].count; ++b.index) {
            world.crowd.add(b, world.box(b));
            if (pass.undoes) world.crowd.add(b, world.last_box(b));
        }
    }
}

/// Says whether a sprite overlaps one of a pass's fixtures. It may overstate.
[[nodiscard]] bool near_fixture(const auto& world, TypeId type, const Sprite& sprite, Mask fixtures) {
    const bool may_be_larger = world.plan(type).odd_size && world.stage->largest > world.stage->block;
    return may_be_larger || (world.fixtures.at(sprite.spot) & fixtures) != 0;
}

/// How many sprites of a listed type pass a test; it may overstate. A solitary type needs no loop.
[[nodiscard]] std::int32_t count_passing(const auto& world, TypeId type, auto test) {
    const std::int32_t count = world.census[type].count;
    if (world.plan(type).solitary) return count == 1 ? std::int32_t{test(world.lists[type][0])} : count;
    std::int32_t passing = 0;
    for (const Sprite& sprite : world.sprites(type)) passing += std::int32_t{test(sprite)};
    return passing;
}

/// Says whether A may be in contact with any of the pass's second sprites. It has no branch that depends on a position.
[[nodiscard]] bool may_touch(const auto& world, auto pass_id, TypeId type, const Sprite& a) {
    const Pass& pass = world.tables().passes[pass_id];
    if (world.plan(type).lands) return true;
    std::int32_t contacts = pass.fixtures != 0 && near_fixture(world, type, a, pass.fixtures) ? 1 : 0;
    each(world.tables(), field<&Pass::listed>(world.tables(), pass_id), [&](TypeId other) {
        contacts += count_passing(world, other, [&](const Sprite& b) { return overlap(world, type, a, other, b); });
        if (other == type) contacts -= overlap(world, type, a, type, a) ? 1 : 0;
    });
    return contacts != 0;
}

/// A is a fixture: its few pieces that are touched are found from the other side.
template <class World>
[[gnu::noinline]] void meet_pieces(World& world, std::int32_t pass_id, TypeId type, Meeting<World> meeting,
                                   Serial horizon, Events& events) {
    const Pass& pass = world.tables().passes[pass_id];
    const Mask bit = world.plan(type).bit;
    Buffer<Ref>& found = world.firsts;
    found.clear();
    for (const TypeId other : world.list(pass.seconds)) {
        if (world.calm(type) && world.calm(other)) continue;
        if (world.is_fixture(other)) {
            for (Ref a{type, 0}; a.index < world.fixtures.slots(); ++a.index) {
                if (world.fixtures[a.index].type != type) continue;
                if (near_fixture(world, type, world[a], world.plan(other).bit)) found.push_back(a);
            }
            continue;
        }
        for (Ref b{other, 0}; b.index < world.census[other].count; ++b.index) {
            if (near_fixture(world, other, world[b], bit)) find_pieces(world, b, bit, found);
            if (pass.undoes) each_piece_under(world, world.last_box(b), bit, found);
            if (std::ssize(found) > kMostWork) return world.fail(Fault::too_much_work, pass.trigger.rule);
        }
    }
    if (found.size() > 1) put_in_order(world, pass.firsts, found);
    if (is_crowd(world, std::ssize(found), listed_seconds(world, pass))) open_crowd(world, pass);
    for (const Ref a : found) meeting(world, pass_id, a, horizon, events);
    world.crowd.close();
}

/// Says whether a fixture type may be in contact with any of the pass's second sprites.
[[nodiscard]] bool may_be_touched(const auto& world, auto pass_id, TypeId type) {
    bool touched = false;
    each(world.tables(), field<&Pass::seconds>(world.tables(), pass_id), [&](TypeId other) {
        if (world.calm(other) && world.calm(type)) return;
        if (world.is_fixture(other)) {
            touched |= world.census[other].count > 0 && world.census[type].count > 0;
        } else {
            const Mask bit = world.plan(type).bit;
            touched |=
                count_passing(world, other, [&](const Sprite& b) { return near_fixture(world, other, b, bit); }) > 0;
        }
    });
    return touched;
}

template <class World>
[[gnu::noinline, gnu::flatten]] void meet_crowd(World& world, std::int32_t pass_id, TypeId type, Meeting<World> meeting,
                                                Serial horizon, Events& events) {
    const Pass& pass = world.tables().passes[pass_id];
    const bool retreats = pass.retreat && !world.plan(type).reports;
    const auto listed = world.list(pass.listed);
    const bool is_second = std::find(listed.begin(), listed.end(), type) != listed.end();
    open_crowd(world, pass);
    const std::int32_t count = world.census[type].count;
    for (Ref a{type, 0}; a.index < count && world.fault == Fault::none; ++a.index) {
        const Sprite& sprite = world.lists[type][a.index];
        if (retreats && sprite.at == sprite.last) continue;
        const Box before = world.box(a);
        const auto overlaps = [&](Ref b) {
            return b != a && overlap(world, type, sprite, b.type, world.lists[b.type][b.index]);
        };
        const bool touched = world.plan(type).lands ||
                             (pass.fixtures != 0 && near_fixture(world, type, sprite, pass.fixtures)) ||
                             world.crowd.any_near(before, overlaps);
        if (!touched) continue;
        meeting(world, pass_id, a, horizon, events);
        if (const Box after = world.box(a); is_second && (after.at != before.at || after.size != before.size)) {
            world.crowd.add(a, after);
        }
    }
    world.crowd.close();
}

/// Whether a pass can do nothing new to a listed type, as nothing that it concerns has changed since the last tick.
[[nodiscard]] bool is_settled(const auto& world, const Pass& pass, TypeId type) {
    if (!world.calm(type)) return false;
    if (pass.retreat && !world.plan(type).reports) return true;
    const auto seconds = world.list(pass.seconds);
    return std::all_of(seconds.begin(), seconds.end(), [&](TypeId b) { return world.calm(b); });
}

/// The commonest rule of all, a silent stepBack from walls, with no call and no branch.
void retreat_from_fixtures(auto& world, TypeId type, const Pass& pass) {
    const Mask fixtures = pass.fixtures;
    for (Sprite& a : world.sprites(type)) {
        if (world.type(type).cooldown > 1 && a.at == a.last) continue;
        const bool blocked = near_fixture(world, type, a, choose(a.is(Sprite::kDoomed), Mask{0}, fixtures));
        if (blocked) world.note_fired(pass.trigger.rule);
        a.at = choose(blocked, a.last, a.at);
        a.spot = choose(blocked, a.last_spot, a.spot);
    }
}

template <class World, class PassId>
void run_pass_on(World& world, PassId pass_id, TypeId type, Serial horizon, Events& events) {
    const Pass& pass = world.tables().passes[pass_id];
    const TypePlan& plan = world.plan(type);
    constexpr Meeting<World> kMeeting = &meet_by_number<World, PassId>;
    if (world.is_fixture(type)) {
        if (may_be_touched(world, pass_id, type)) [[unlikely]] {
            meet_pieces(world, pass_id, type, kMeeting, horizon, events);
        }
        return;
    }

    const bool retreats = pass.retreat && !plan.reports;
    if (is_settled(world, pass, type)) return;
    if (retreats && pass.listed.count == 0 && pass.exact_mask && !plan.odd_size) {
        return retreat_from_fixtures(world, type, pass);
    }
    const auto try_one = [&](std::int32_t index) {
        const Sprite& a = world.lists[type][index];
        if ((!retreats || a.at != a.last) && may_touch(world, pass_id, type, a)) [[unlikely]] {
            meet(world, pass_id, Ref{type, index}, horizon, events);
        }
    };
    const std::int32_t count = world.census[type].count;
    if (count == 0) return;
    if (plan.solitary && count == 1) return try_one(0);
    if (plan.solitary || is_crowd(world, count, listed_seconds(world, pass))) [[unlikely]] {
        return meet_crowd(world, pass_id, type, kMeeting, horizon, events);
    }
    for (std::int32_t index = 0; index < count; ++index) try_one(index);
}

}  // namespace detail

/// One pair rule, over all its first sprites.
template <class Tables>
void run_pass(World<Tables>& world, auto pass_id, Events& events) {
    const Pass& pass = world.tables().passes[pass_id];
    if (pass.fixtures == 0 && detail::listed_seconds(world, pass) == 0) return;
    if (pass.shieldable &&
        world.is_up({pass.trigger.first, pass.trigger.second, world.tables().rules[pass.trigger.rule].effect})) {
        for (const TypeId type : world.list(pass.firsts)) world.stir(type);  // a skipped pass proves no calm
        return;
    }
    const Serial horizon = world.next_serial;
    each(world.tables(), field<&Pass::firsts>(world.tables(), pass_id),
         [&](TypeId type) { detail::run_pass_on(world, pass_id, type, horizon, events); });
}

}  // namespace troupe::vgdl
