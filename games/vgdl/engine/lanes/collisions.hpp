#pragma once

#include <cstdint>

#include "games/vgdl/engine/collisions.hpp"
#include "games/vgdl/engine/lanes/life.hpp"

/// Finding the sprites that a pair rule concerns, in lanes. What it does to them is in contact.hpp.
namespace troupe::vgdl {

/// An Event in some lanes.
struct EventPack {
    Points at;
    Ints spot;
    Lanes lanes;
    TypeId actor = 0;
    TypeId other = 0;
    std::int32_t step = 0;  ///< of the rollout
};
using EventPacks = Buffer<EventPack>;

template <class Tables>
void note(const WorldPack<Tables>& world, EventPacks& events, Ref actor, TypeId other) {
    Lanes lanes = world.active;
    for (std::size_t last = events.size(); last-- > 0 && events[last].step == world.clock;) {
        if (events[last].actor == actor.type && events[last].other == other) lanes = lanes && !events[last].lanes;
    }
    events.push_back({world[actor].at, world[actor].spot, lanes, actor.type, other, world.clock});
}

namespace detail {

/// The piece of a type that is on a tile, in the active lanes that have one from before the horizon.
template <class Tables>
[[nodiscard]] auto lead_at(WorldPack<Tables>& world, TypeId type, Ints square, Serial horizon) {
    using World = WorldPack<Tables>;
    const Mask bit = world.plan(type).bit;
    const Ints spot = world.lattice.spot_of(square);
    const Outline& outline = world.tables().outline;
    if ((bit & (outline.made_fixtures | outline.removable_fixtures | world.odd_fixtures)) == 0 &&
        world.fixtures.is_small()) {
        return typename World::Lead{choose(world.active && world.fixtures.were_at(spot, bit), square << 1, World::kFar),
                                    square};
    }
    const auto [cell, doomed] = world.fixtures.at(spot, world.active);
    const Lanes has_one = share_bits(cell, bit);
    world.give_up(has_one && share_bits(cell, FixturesPack::kOdd));
    const bool is_made = (bit & outline.made_fixtures) != 0;
    const Ints age = is_made ? world.fixtures.serials(bit, spot, has_one) : square;
    // The lowest bit of the order says whether it is doomed.
    const Ints order = age << 1 | choose(share_bits(doomed, bit), 1, 0);
    return typename World::Lead{choose(has_one && (!is_made || age < horizon), order, World::kFar), square};
}

/// Takes the oldest of the leads in hand, and drops it from them. Says in which lanes there was one.
template <class Tables>
Lanes take_oldest(WorldPack<Tables>& world, Ref ref, auto&& leads) {
    using World = WorldPack<Tables>;
    typename World::Lead oldest{World::kFar, 0};
    for (const auto& lead : leads) {
        oldest = {least(lead.order, oldest.order), choose(lead.order < oldest.order, lead.square, oldest.square)};
    }
    const Lanes lanes = oldest.order != World::kFar;
    if (!any(lanes)) return lanes;
    for (auto& lead : leads) lead.order = choose(lead.order == oldest.order, World::kFar, lead.order);
    take_in_hand(world, ref, oldest.square, lanes).doomed = share_bits(oldest.order, 1);
    return lanes;
}

/// Adds to `world.seconds` the pieces of one type that A overlaps.
template <class Tables>
void find_pieces(WorldPack<Tables>& world, Ref a, TypeId type, Serial horizon) {
    using World = WorldPack<Tables>;
    if (type == a.type) return;  // a piece is alone of its type on its tile
    const auto near = world.where(world.is_fixture(a.type) ? Lanes{true} : world.is_on(a, world.plan(type).bit));
    if (!near) return;
    const auto take_all = [&](auto leads) {
        for (Ref b{type, World::kSecondHands}; b.index < World::kSecondHands + std::ssize(leads); ++b.index) {
            const Lanes lanes = take_oldest(world, b, leads);
            if (!any(lanes)) return;
            world.seconds.push_back({b, lanes});
        }
    };
    if (!world.plan(a.type).off_grid) {
        return take_all(std::array{lead_at(world, type, world.lattice.square(world[a].at), horizon)});
    }
    std::array<typename World::Lead, 4> leads;
    for (std::size_t corner = 0; const Ints square : world.lattice.squares_under(world[a].at)) {
        leads[corner++] = lead_at(world, type, square, horizon);
    }
    take_all(leads);
}

template <class Tables>
[[gnu::noinline, gnu::flatten]] void add_leads(WorldPack<Tables>& world, TypeId type, Points at, bool off_grid,
                                               Serial horizon) {
    if (!off_grid) return world.firsts.push_back(lead_at(world, type, world.lattice.square(at), horizon));
    for (const Ints square : world.lattice.squares_under(at))
        world.firsts.push_back(lead_at(world, type, square, horizon));
}

/// A is a fixture: its few pieces that are touched are found from the other side.
template <class Tables>
void meet_pieces(WorldPack<Tables>& world, auto pass_id, TypeId type, Serial horizon, EventPacks& events) {
    using World = WorldPack<Tables>;
    const Pass& pass = world.tables().passes[pass_id];
    const Mask bit = world.plan(type).bit;
    const auto each_second = [&](auto visit) {
        each(world.tables(), field<&Pass::listed>(world.tables(), pass_id), [&](TypeId other) {
            if (!world.calm(other) || !world.calm(type)) world.each_listed(other, visit);
        });
    };
    world.firsts.clear();
    each_second([&](Ref b) {
        if (const auto near = world.where(world.is_on(b, bit))) [[unlikely]] {
            add_leads(world, type, world[b].at, world.plan(b.type).off_grid, horizon);
        }
    });
    for (std::size_t stack = 0; pass.fixtures != 0 && stack < world.stacks.size(); ++stack) {
        if (const auto only = world.where(world.stacks[stack].order != World::kFar)) {
            add_leads(world, type, world.lattice.corner_of(world.stacks[stack].square), false, horizon);
        }
    }
    if (world.firsts.empty()) [[likely]]
        return;
    if (pass.undoes) {
        each_second([&](Ref b) { add_leads(world, type, world[b].last, world.plan(b.type).off_grid, horizon); });
    }
    const Ref a{type, World::kFirstHand};
    while (const auto only = world.where(take_oldest(world, a, world.firsts))) meet(world, pass_id, a, horizon, events);
}

template <class Tables>
[[nodiscard]] Lanes may_touch(WorldPack<Tables>& world, auto pass_id, Ref a) {
    const Pass& pass = world.tables().passes[pass_id];
    Lanes touches = pass.fixtures != 0 ? world.is_on(a, pass.fixtures) : Lanes{};
    each(world.tables(), field<&Pass::listed>(world.tables(), pass_id), [&](TypeId other) {
        for (Ref b{other, 0}; b.index < world.census[other].slots; ++b.index) {
            if (b != a) touches = touches || (overlap(world, a.type, world[a], other, world[b]) && world[b].live);
        }
    });
    return touches;
}

/// Whether marking the spots of a pass's second sprites is exact, and quicker than trying every pair.
template <class Tables>
[[nodiscard]] bool is_crowded(const WorldPack<Tables>& world, const Pass& pass, TypeId type) {
    constexpr std::int32_t kLeastFirsts = 16, kLeastSeconds = 24;
    if (!pass.on_grid || pass.undoes || pass.fixtures != 0 || world.census[type].slots < kLeastFirsts) return false;
    std::int32_t seconds = 0;
    for (const TypeId other : world.list(pass.listed)) {
        if (other == type) return false;
        seconds += world.census[other].slots;
    }
    return seconds >= kLeastSeconds;
}

template <class Tables>
[[gnu::noinline, gnu::flatten]] void meet_crowd(WorldPack<Tables>& world, auto pass_id, TypeId type, Serial horizon,
                                                EventPacks& events) {
    const Pass& pass = world.tables().passes[pass_id];
    const auto rule_id = rule_of_pass(world.tables(), pass_id);
    const auto spot_of = [&](Ref sprite) { return world.lattice.spot(world[sprite].at, /*off_grid=*/false); };
    world.crowd.open(world.stage->lattice.spots());
    for (const TypeId other : world.list(pass.listed)) {
        // With the same below, this covers the scalar engine's work, whether or not it takes them for a crowd.
        if (!world.afford(std::size_t{kCrowdFirsts} * world.census[other].slots, rule_id)) return;
        world.each_listed(other,
                          [&](Ref b) { world.crowd.mark(spot_of(b), world.active && world[b].serial < horizon); });
    }
    world.each_listed(type, [&](Ref a) {
        const auto only =
            world.where(world.crowd.is_marked(spot_of(a), world.active && !(pass.erases && world[a].doomed)));
        if (!only) return;
        // Outside the level, one spot stands for many places.
        if (!pass.erases || any(world.active && !LatticePack::is_inside(world.lattice.square(world[a].at)))) {
            return meet(world, pass_id, a, horizon, events);
        }
        // Any one B is as good as another.
        if (world.afford(std::size_t{kCrowdSeconds}, rule_id)) world.earn(run_effect(world, rule_id, a, Ref{}));
    });
}

template <class Tables>
void run_pass_on(WorldPack<Tables>& world, auto pass_id, TypeId type, Serial horizon, EventPacks& events) {
    const Pass& pass = world.tables().passes[pass_id];
    const TypePlan& plan = world.plan(type);
    if (world.is_fixture(type)) return meet_pieces(world, pass_id, type, horizon, events);

    const bool retreats = pass.retreat && !plan.reports;
    if (is_settled(world, pass, type)) return;
    if (is_crowded(world, pass, type)) [[unlikely]]
        return meet_crowd(world, pass_id, type, horizon, events);
    world.each_listed(type, [&](Ref a) {
        const Lanes has_moved = !retreats || world[a].at != world[a].last;
        const auto matters = plan.resting ? world.where(has_moved) : world.where_often(has_moved);
        if (!matters) return;
        if (retreats && pass.listed.count == 0 && pass.exact_mask) {
            const auto blocked = world.where_often(may_touch(world, pass_id, a) && !world[a].is(Sprite::kDoomed));
            go_back(SpriteEditor{world.lists[type][a.index], world.active}, plan);
        } else if (const auto only = world.where(may_touch(world, pass_id, a))) {
            meet(world, pass_id, a, horizon, events);
        }
    });
}

}  // namespace detail

/// Fills `world.seconds` with what A is in contact with now.
template <class Tables>
void find_seconds(WorldPack<Tables>& world, auto pass_id, Ref a, Serial horizon) {
    world.seconds.clear();
    for (const TypeId type : world.list(world.tables().passes[pass_id].seconds)) {
        if (world.is_fixture(type)) {
            detail::find_pieces(world, a, type, horizon);
            continue;
        }
        for (Ref b{type, 0}; b.index < world.census[type].slots; ++b.index) {
            const Lanes lanes = world.active && b != a && world[b].live && world[b].serial < horizon &&
                                overlap(world, a.type, world[a], type, world[b]);
            if (any(lanes)) world.seconds.push_back({b, lanes});
        }
    }
}

template <class Tables>
void fire_timers(WorldPack<Tables>& world) {
    world.give_up();
}

/// One pair rule, over all its first sprites.
template <class Tables>
void run_pass(WorldPack<Tables>& world, auto pass_id, EventPacks& events) {
    const Pass& pass = world.tables().passes[pass_id];
    const auto seconds = world.list(pass.listed);
    if (pass.fixtures == 0 && std::all_of(seconds.begin(), seconds.end(), [&](TypeId b) { return world.is_empty(b); }))
        return;
    Lanes shielded;
    if (pass.shieldable && !world.shields.empty()) {
        shielded =
            world.is_up({pass.trigger.first, pass.trigger.second, world.tables().rules[pass.trigger.rule].effect});
        for (const TypeId type : world.list(pass.firsts)) world.stir(type);  // a skipped pass proves no calm
    }
    const auto only = world.where_often(!shielded);
    const Serial horizon = world.horizon();
    each(world.tables(), field<&Pass::firsts>(world.tables(), pass_id),
         [&](TypeId type) { detail::run_pass_on(world, pass_id, type, horizon, events); });
}

}  // namespace troupe::vgdl
