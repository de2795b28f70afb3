#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "games/vgdl/engine/collisions.hpp"

/// One tick of VGDL, phase by phase.
namespace troupe::vgdl {

namespace detail {

/// Whether an action is among the set that has a bit for each.
[[nodiscard]] auto is_offered(auto action, std::int32_t set) {
    return within(action, kUse) && (set >> (action & 7) & 1) != 0;
}

template <class World>
void update_avatar(World& world, IntOf<World> action) {
    each(world.tables(), field<&Outline::avatars>(world.tables()), [&](auto type) {
        world.with_avatar(type, [&](Ref avatar) {
            const Ref self{type, avatar.index};
            const auto only = world.where_often(!world[self].is(Sprite::kDead));
            if (!only) return;
            sprite::All::dispatch(field<&SpriteType::sprite_class>(world.tables(), type), [&]<class Class>(Class) {
                if constexpr (requires { Class::obey(world, self, action); }) {
                    constexpr std::int32_t kOffered = [] {
                        std::int32_t offered = 0;
                        for (const Action own : Class::kEntry.actions) offered |= 1 << own;
                        return offered;
                    }();
                    begin_update(world.edit(self), world.plan(type));
                    Class::obey(world, self, choose(is_offered(action, kOffered), action, Action{kNil}));
                }
            });
        });
    });
}

void update_sprites(auto& world, auto type) {
    const TypePlan& plan = world.plan(type);
    if (plan.resting) {
        // Once its cooldown has passed, another update would change nothing that anything reads.
        if (world.idle_for(type) > world.type(type).cooldown) return;
        return world.each_unstirred(type, [&](auto&& sprite) { begin_update(sprite, plan); });
    }
    if (world.is_empty(type)) return;
    sprite::All::dispatch(field<&SpriteType::sprite_class>(world.tables(), type), [&]<class Class>(Class) {
        if constexpr (requires { Class::update(world, Ref{}); }) {
            world.each_listed(type, [&](Ref self) {
                begin_update(world.edit(self), plan);
                Class::update(world, self);
            });
        }
    });
}

template <class World, class RuleId>
[[gnu::noinline, gnu::flatten]] IntOf<World> run_alone(World& world, RuleId rule, Ref a) {
    return run_effect(world, rule, a, Ref{});
}

/// A timer scores whatever its effect would in a collision.
void fire_timer(auto& world, auto rule_id, TypeId subject) {
    const std::int32_t points = world.tables().rules[rule_id].score;
    if (subject == kNoType) {
        run_alone(world, rule_id, Ref{});
        world.score += points;
        return;
    }
    for (const TypeId type : world.list(world.plan(subject).members)) {
        const std::int32_t count = world.census[type].count;
        world.each_sprite(type, [&](Ref a) {
            if (world[a].is(Sprite::kDoomed | Sprite::kDead)) return true;
            run_alone(world, rule_id, a);
            world.score += points;
            if (world.census[type].count != count) world.fail(Fault::grows_own_list, rule_id);
            return world.afford(1, rule_id);
        });
    }
}

template <class Tables>
[[gnu::noinline]] void fire_timers(World<Tables>& world) {
    while (world.timers.due(world.tick)) {
        const Trigger timer = world.timers.take();
        if (!world.afford(1, timer.rule)) return;
        each(world.tables(), field<&Outline::timer_rules>(world.tables()), [&](auto rule_id) {
            if (rule_id == timer.rule) fire_timer(world, rule_id, timer.first);
        });
        const Rule& rule = world.tables().rules[timer.rule];
        if (!rule.repeating) continue;
        if (rule.timer < 1) return world.fail(Fault::endless_timer, timer.rule);
        world.timers.add(std::int64_t{world.tick} + rule.timer, timer);
    }
}

[[nodiscard]] auto at_edge(const auto& world, Ref ref) {
    const auto& sprite = world[ref];
    const Point room = world.stage->screen - world.size(ref.type, sprite.shape);
    return !within(sprite.at.x, room.x) || !within(sprite.at.y, room.y) ||
           (world.plan(ref.type).odd_size && (room.x < 0 || room.y < 0));
}

template <class World>
[[nodiscard]] bool any_at_edge(World& world) {
    BoolOf<World> found = false;
    each(world.tables(), field<&Outline::edged>(world.tables()), [&](TypeId type) {
        if (world.calm(type)) return;
        world.each_listed(type, [&](Ref sprite) {
            if (const auto only = world.where_often(at_edge(world, sprite))) [[unlikely]]
                world.write(found) = true;
        });
    });
    return any(found);
}

[[gnu::noinline, gnu::flatten]] void run_edge_rules(auto& world) {
    each_row(world.tables(), world.tables().at_edge, [&](auto row) {
        const TypeId type = world.tables().at_edge[row].first;
        const auto count = world.census[type].count;
        world.each_listed(type, [&](Ref a) {
            // GVGAI skips the rest of a list that grows while it walks it.
            const auto only = world.where(at_edge(world, a) && !world[a].is(Sprite::kDoomed | Sprite::kDead) &&
                                          world.census[type].count == count);
            if (!only) return;
            world.stir(type);
            world.earn(run_alone(world, field<&Trigger::rule>(world.tables(), row), a));
        });
    });
}

template <class World>
void clean_up(World& world) {
    if (world.tables().outline.has_shields) world.shields.clear();
    if (!world.has_doomed) return;
    if constexpr (OneGame<World>) {
        each(world.tables(), field<&Outline::mindful>(world.tables()), [&](TypeId type) {
            world.each_listed(type, [&](Ref self) { sprite::PathAltChaser::keep_track(world, self); });
        });
    }
    sweep(world);
}

/// Tells `reward` the bonus of the ending that holds. Unless it is `Timed`, nothing is lost by running out of time.
template <bool Timed = true, class World>
[[nodiscard]] auto verdict(World& world, auto reward) {
    decltype(world.outcome) outcome = Outcome::running;
    each_row(world.tables(), world.tables().endings, [&](auto row) {
        const Ending& ending = world.tables().endings[row];
        const auto holds = [&]<class Test>(Test) -> BoolOf<World> {
            const bool is_limit = std::is_same_v<Test, termination::Timeout> && !ending.win && !ending.count_score;
            return (Timed || !is_limit) && Test::holds(world, ending);
        };
        const auto only =
            world.where_often(outcome == Outcome::running &&
                              termination::All::dispatch(field<&Ending::test>(world.tables(), row), holds));
        if (!only) return;
        world.write(outcome) = choose(ending.count_score ? world.score != 0 : ending.win, Outcome::win, Outcome::loss);
        if (ending.bonus != 0) reward(ending.bonus);
    });
    return choose(Timed && outcome == Outcome::running && world.tick >= kLastTick, Outcome::loss, outcome);
}

}  // namespace detail

template <class World>
[[gnu::noinline, gnu::flatten]] void play_tick(World& world, IntOf<World> action, auto& events) {
    const auto& tables = world.tables();
    world.work = 0;
    detail::update_avatar(world, action);
    each(tables, field<&Outline::updated>(tables), [&](auto type) { detail::update_sprites(world, type); });
    if (tables.outline.timer_rules.count > 0) {
        using detail::fire_timers;
        if (const auto only = world.where(world.timers.due(world.tick))) fire_timers(world);
    }
    if (detail::any_at_edge(world)) detail::run_edge_rules(world);
    each_row(tables, tables.passes, [&](auto pass) { run_pass(world, pass, events); });
    detail::clean_up(world);
    world.write(world.outcome) = Outcome::loss;
    if (const auto only = world.where_often(action != kEscape && world.fault == Fault::none)) {
        world.write(world.outcome) = detail::verdict(world, [&](std::int32_t bonus) { world.earn(bonus); });
    }
    world.tick += 1;
}

}  // namespace troupe::vgdl
