#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "games/vgdl/engine/tick.hpp"

namespace troupe::vgdl {

/// One level of a VGDL game, as a Game. `Tables` is a Plan, or the same tables as constants.
/// The tables and the stage must outlive it and its states.
template <class Tables>
class Engine {
public:
    using State = World<Tables>;

    Engine(const Tables& tables, const Stage& stage) {
        start_.tables_data = &tables;
        start_.stage = &stage;
        if constexpr (requires { start_.census.resize(0); }) {
            start_.census.resize(tables.types.size());
            start_.lists.resize(tables.types.size());
            start_.extras.resize(tables.types.size());
        }
        start_.fixtures = Fixtures(stage.lattice);
        start_.verdicts.assign(tables.outline.verdicts, 1);
        for (const Figure& figure : stage.placements) {
            const Ref made = create(start_, figure.type, {figure.x, figure.y});
            if (made && start_.type(made.type).is_avatar) start_.avatar = made;
        }
        if (!start_.avatar) {
            start_.fail(Fault::no_avatar, kAvatarType);
            start_.outcome = Outcome::loss;
        }
        for (const Trigger& timer : tables.timed) {
            const Rule& rule = tables.rules[timer.rule];
            start_.timers.add(rule.waits ? rule.timer : -1, timer);
        }
    }

    [[nodiscard]] const GameInfo& info() const { return start_.stage->info; }
    [[nodiscard]] const Tables& tables() const { return start_.tables(); }

    /// As in GVGAI, the seed is a signed 32-bit number: the low half of `seed`.
    [[nodiscard]] State start(Seed seed) const {
        State state = start_;
        reseed(state, static_cast<Seed>(std::int64_t{static_cast<std::int32_t>(seed)}));
        return state;
    }

    void reseed(State& state, Seed seed) const {
        state.dice = Dice(seed);
        state.spare_dice = Dice(~seed);
    }

    void step(State& state, Action action, Events& events) const { play_tick(state, action, events); }

    /// Costs what moves and what has changed, whatever the level's area.
    [[gnu::flatten]] void rewind(State& copy, const State& original) const {
        const Tables& tables = original.tables();
        each(tables, field<&Outline::listed>(tables), [&](TypeId type) {
            const TypePlan& plan = original.plan(type);
            if (plan.resting && copy.census[type].stirred + original.type(type).cooldown < original.tick) return;
            Sprite* to = copy.lists[type].data();
            for (const Sprite& sprite : original.sprites(type)) *to++ = sprite;
            if (!plan.has_extras) return;
            const auto numbers = original.sprites(type).size() * tables.outline.extras;
            std::copy_n(original.extras[type].begin(), numbers, copy.extras[type].begin());
        });
        static_cast<Status&>(copy) = original;
        copy.census = original.census;
        if (tables.outline.has_fixtures) copy.fixtures.rewind(original.fixtures);
        if (tables.outline.timer_rules.count > 0) copy.timers = original.timers;
        if (tables.outline.has_helm) copy.helm = original.helm;
        if (tables.outline.verdicts > 0) copy.verdicts = original.verdicts;
    }

    [[nodiscard]] std::span<const Action> actions(const State& state) const {
        if (state.living_avatar() == nullptr) return {};
        return kSpriteClasses[state.type(state.avatar.type).sprite_class].actions;
    }

    [[nodiscard]] double score(const State& state) const { return static_cast<double>(state.score); }
    [[nodiscard]] Outcome outcome(const State& state) const { return state.outcome; }

    [[nodiscard]] Tile avatar_tile(const State& state) const { return state.avatar_tile(); }
    [[nodiscard]] bool is_alive(const State& state, TypeId type) const { return state.is_alive(type); }

    /// By type, then by position.
    [[nodiscard]] std::vector<Figure> draw(const State& state) const {
        std::vector<Figure> figures = draw_changing(state);
        for (const Figure& figure : state.stage->placements) {
            if (state.plan(figure.type).storage == Storage::scenery) figures.push_back(figure);
        }
        state.stage->put_in_order(figures);
        return figures;
    }

    /// No scenery, and no sorting: on a large level those are nearly all the cost of drawing.
    [[nodiscard, gnu::noinline]] std::vector<Figure> draw_changing(const State& state) const {
        std::vector<Figure> figures = draw_fixtures(state);
        draw_moving(state, figures);
        return figures;
    }

    /// The fixtures, if they have changed since the last call. It is for a state that is never rewound.
    [[nodiscard, gnu::noinline]] std::optional<std::vector<Figure>> redraw_resting(State& state) const {
        if (state.fixtures.is_untouched()) return std::nullopt;
        state.fixtures.forget_changes();
        return draw_fixtures(state);
    }

    /// Appends all that is neither scenery nor a fixture.
    [[gnu::noinline]] void draw_moving(const State& state, std::vector<Figure>& figures) const {
        for (const TypeId type : state.list(state.tables().outline.listed)) {
            for (const Sprite& sprite : state.sprites(type)) {
                if (!sprite.is(Sprite::kDead)) figures.push_back({type, sprite.at.x, sprite.at.y});
            }
        }
    }

    [[nodiscard]] Possessions possessions(const State& state) const {
        if (state.living_avatar() == nullptr) return {};
        Possessions own{.alive = true, .health = state.living_avatar()->health};
        own.amounts.resize(state.tables().types.size());
        for (TypeId type = 0; type < std::ssize(own.amounts); ++type)
            own.amounts[type] = static_cast<std::int32_t>(state.amount(state.avatar, type));
        return own;
    }

    [[nodiscard]] Mishap mishap(const State& state) const {
        return state.stage->explain(*state.stage, state.fault, state.culprit);
    }

private:
    [[nodiscard, gnu::noinline]] static std::vector<Figure> draw_fixtures(const State& state) {
        std::vector<Figure> figures;
        figures.reserve(state.fixtures.slots());
        for (std::int32_t index = 0; index < state.fixtures.slots(); ++index) {
            const Fixtures::Piece& piece = state.fixtures[index];
            if (piece.type != kNoType) figures.push_back({piece.type, piece.sprite.at.x, piece.sprite.at.y});
        }
        return figures;
    }

    State start_;
};

}  // namespace troupe::vgdl
