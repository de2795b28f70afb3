#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "games/vgdl/engine/vocabulary.hpp"

/// What a pair rule means for one first sprite. collisions.hpp only finds the sprites for which it is worth asking.
namespace troupe::vgdl {

namespace detail {

template <class Effect, class World>
IntOf<World> run_word(World& world, std::int32_t rule_id, Ref a, Ref b) {
    using namespace effect_trait;  // NOLINT(google-build-using-namespace)
    const Rule& rule = world.tables().rules[rule_id];
    IntOf<World> points = rule.score;
    if constexpr (!requires { Effect::run(world, rule, a, b); }) {
        world.give_up();
    } else if ((a || Effect::kEntry.has(kNeedsNothing)) && (b || !Effect::kEntry.has(kNeedsB))) {
        using Verdict = decltype(Effect::run(world, rule, a, b));
        if constexpr (std::is_same_v<Verdict, BoolOf<World>>) {
            const Verdict scores = Effect::run(world, rule, a, b);
            if (any(scores)) world.note_fired(rule_id);
            return choose(scores, points, 0);
        } else if constexpr (std::is_void_v<Verdict>) {
            Effect::run(world, rule, a, b);
        } else {
            points = Effect::run(world, rule, a, b);
        }
        world.note_fired(rule_id);
        if constexpr (!OneGame<World> && Effect::kEntry.has(kPushesA | kMovesA | kJumpsA)) world.keep_near(world[a].at);
    }
    return rule.apply_score ? points : 0;
}

}  // namespace detail

/// Runs a rule's effect, and returns the points that it scores. Under EOS, TIME or a timer a sprite is missing.
auto run_effect(auto& world, auto rule_id, Ref a, Ref b) {
    return effect::All::dispatch(field<&Rule::effect>(world.tables(), rule_id),
                                 [&]<class Effect>(Effect) { return detail::run_word<Effect>(world, rule_id, a, b); });
}

[[nodiscard]] auto overlap(const auto& world, TypeId a_type, const auto& a, TypeId b_type, const auto& b) {
    const TypePlan& one = world.plan(a_type);
    const TypePlan& other = world.plan(b_type);
    if (!one.off_grid && !other.off_grid) return a.at == b.at;
    if constexpr (OneGame<decltype(world)>) {
        if (one.odd_size || other.odd_size) {
            return Box{a.at, world.size(a_type, a.shape)}.overlaps({b.at, world.size(b_type, b.shape)});
        }
    }
    return squares_overlap(a.at, b.at, world.stage->block);
}

namespace detail {

/// How far below itself a sprite feels the ground, in pixels.
inline constexpr std::int32_t kFooting = 3;

/// The overlap test of a rule, which is also how a sprite learns that it has landed.
[[nodiscard]] auto in_contact(auto& world, Ref a, Ref b) {
    if constexpr (OneGame<decltype(world)>) {
        if (world.plan(a.type).lands && world.type(b.type).solid) {
            const Box own = world.box(a);
            const bool from_above = world[b].last.y > std::int64_t{world[a].last.y} + own.size.y / 2;
            const Box footed{own.at + Point{0, kFooting}, own.size};
            if (from_above && world[a].moved().y > 0 && footed.overlaps(world.box(b)))
                world.edit(a).set(Sprite::kGrounded);
        }
    }
    return overlap(world, a.type, world[a], b.type, world[b]);
}

/// Where a sprite's contacts may be.
[[nodiscard]] Box reach(const auto& world, Ref a) {
    Box box = world.box(a);
    if (world.plan(a.type).lands) box.size.y += kFooting;
    return box;
}

[[gnu::noinline]] void each_piece_under(const auto& world, const Box& box, Mask types, Buffer<Ref>& found) {
    world.stage->lattice.each_tile_under(
        box, [&](Spot tile) { world.fixtures.each_on(tile, types, [&](Ref piece) { found.push_back(piece); }); });
}

/// Appends the fixtures of those types that a sprite may be in contact with.
void find_pieces(const auto& world, Ref near, Mask types, Buffer<Ref>& found) {
    if (world.plan(near.type).off_grid) return each_piece_under(world, reach(world, near), types, found);
    world.fixtures.each_on(world[near].spot, types, [&](Ref piece) { found.push_back(piece); });
}

/// Appends the indexed sprites that a sprite may be in contact with, or only the first that it overlaps.
[[gnu::noinline]] void find_in_crowd(const auto& world, Ref near, bool one_will_do, Buffer<Ref>& found) {
    world.crowd.any_near(reach(world, near), [&](Ref other) {
        found.push_back(other);
        return one_will_do && other != near && overlap(world, near.type, world[near], other.type, world[other]);
    });
}

/// Sorts sprites as a rule meets them: by the place of their type in `types`, then oldest first. Drops repeats.
[[gnu::noinline]] void put_in_order(const auto& world, Slice types, Buffer<Ref>& sprites) {
    const auto family = world.list(types);
    std::sort(sprites.begin(), sprites.end(), [&](Ref a, Ref b) {
        if (a.type == b.type) return world[a].serial < world[b].serial;
        return std::find(family.begin(), family.end(), a.type) < std::find(family.begin(), family.end(), b.type);
    });
    sprites.cut_at(std::unique(sprites.begin(), sprites.end()));
}

/// Fills `world.seconds` with what A is in contact with now.
template <class Tables>
void find_seconds(World<Tables>& world, auto pass_id, Ref a, Serial horizon) {
    const Pass& pass = world.tables().passes[pass_id];
    Buffer<Ref>& found = world.seconds;
    const auto counts = [&](Ref b) { return b != a && world[b].serial < horizon && in_contact(world, a, b); };
    found.clear();
    if (pass.fixtures != 0) find_pieces(world, a, pass.fixtures, found);
    const bool indexed = pass.listed.count > 0 && world.crowd.active();
    if (indexed) find_in_crowd(world, a, pass.erases, found);
    Ref* kept = found.begin();
    for (const Ref b : found) {
        if (counts(b)) *kept++ = b;
    }
    found.cut_at(kept);
    const bool unsorted = !found.empty() && !pass.erases;
    for (const TypeId type : world.list(pass.listed)) {
        for (Ref b{type, 0}; !indexed && b.index < world.census[type].count; ++b.index) {
            if (counts(b)) found.push_back(b);
        }
    }
    if (unsorted && found.size() > 1) put_in_order(world, pass.seconds, found);
}

/// Only a tick's first contact between two types is an event.
[[gnu::noinline]] inline void note(Events& events, TypeId actor, TypeId other, bool hit, Tile tile, Point at) {
    for (const Event& earlier : events) {
        if (earlier.actor == actor && earlier.other == other) return;
    }
    events.emplace_back() = {actor, other, hit, tile, at.x, at.y};
}

void note(const auto& world, Events& events, Ref actor, TypeId other) {
    const Sprite& sprite = world[actor];
    note(events, actor.type, other, !world.type(actor.type).is_avatar, world.stage->lattice.tile(sprite.spot),
         sprite.at);
}

template <class World>
void report(World& world, Ref a, Ref b, auto& events) {
    const auto is_players = [&](Ref sprite) -> BoolOf<World> {
        if (world.type(sprite.type).is_avatar) return true;
        return world.plan(sprite.type).shot && world[sprite].is(Sprite::kShot);
    };
    if (const auto only = world.where(is_players(a))) note(world, events, a, b.type);
    if (const auto only = world.where(!is_players(a) && is_players(b))) note(world, events, b, a.type);
}

/// Says whether the effect is a batch effect, and so has been run.
bool run_batch(OneGame auto& world, auto rule_id, Ref a, Events& events) {
    if (!kEffects[world.tables().rules[rule_id].effect].has(effect_trait::kBatch)) return false;
    effect::All::dispatch(field<&Rule::effect>(world.tables(), rule_id), [&]<class Effect>(Effect) {
        if constexpr (Effect::kEntry.has(effect_trait::kBatch)) {
            const Rule& rule = world.tables().rules[rule_id];
            const std::int64_t parts = Effect::run_on_all(world, a, world.seconds);
            world.score += rule.apply_score ? parts * rule.score : 0;
            world.note_fired(rule_id);
        }
    });
    for (const Ref b : world.seconds) report(world, a, b, events);
    return true;
}

}  // namespace detail

/// Runs a pass's rule on A and each sprite that it is in contact with. Sprites numbered from `horizon` were made during
/// the pass, and take no part in it.
template <class World, class PassId>
[[gnu::noinline, gnu::flatten]] void meet(World& world, PassId pass_id, Ref a, Serial horizon, auto& events) {
    const Pass& pass = world.tables().passes[pass_id];
    const auto rule_id = rule_of_pass(world.tables(), pass_id);
    // Where there is only one type, saying so lets the compiler fold what it knows of it.
    if (pass.firsts.count == 1) a.type = world.list(pass.firsts)[0];
    const auto takes_part =
        world.where_often(world[a].serial < horizon && !(pass.erases && world[a].is(Sprite::kDoomed)));
    if (!takes_part) return;

    using detail::find_seconds;
    find_seconds(world, pass_id, a, horizon);
    if (world.seconds.empty() || !world.afford(world.seconds.size(), rule_id)) return;
    world.stir(a.type);  // or a contact that lasts would be taken for calm
    if constexpr (OneGame<World>) {
        if (detail::run_batch(world, rule_id, a, events)) return;
    }
    for (const auto& second : world.seconds) {
        Ref b = second;
        if (pass.seconds.count == 1) b.type = world.list(pass.seconds)[0];
        if (!a || !b) __builtin_unreachable();  // spares the effect its tests for a missing sprite
        const auto only =
            world.where(world.has_found(second) && !world[a].is(Sprite::kDoomed) && detail::in_contact(world, a, b));
        if (!only) continue;
        world.earn(run_effect(world, rule_id, a, b));
        detail::report(world, a, b, events);
    }
}

}  // namespace troupe::vgdl
