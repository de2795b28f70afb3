#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "troupe/detail/look.hpp"

/// The parts of the conformance test.
namespace troupe::detail {

/// The broken promises, each with where it was first broken.
class Breaches {
public:
    /// Returns `kept`.
    bool require(bool kept, const char* promise) {
        if (!kept && promises_.insert(promise).second) found.push_back(promise + place);
        return kept;
    }

    std::string place;
    std::vector<std::string> found;

private:
    std::set<std::string> promises_;
};

inline void check_info(const GameInfo& info, Breaches& breaches) {
    breaches.require(info.width > 0 && info.height > 0 && info.tile_size > 0,
                     "info().width, height and tile_size must be positive");
    breaches.require(info.last_tick >= 0, "info().last_tick must not be negative");
    breaches.require(std::ssize(info.navigable) == std::int64_t{info.width} * info.height,
                     "info().navigable must have one entry for each tile");
    std::set<std::string> names;
    for (const TypeInfo& type : info.types) names.insert(type.name);
    breaches.require(!names.empty() && names.size() == info.types.size() && !names.contains(""),
                     "info().types must list some types, each with a name of its own");
}

inline void check_look(const Look& look, const GameInfo& info, Breaches& breaches) {
    const auto is_tile = [&](Tile tile) { return tile >= kNoTile && tile < std::ssize(info.navigable); };
    const auto is_type = [&](TypeId type) { return type >= 0 && type < std::ssize(info.types); };

    breaches.require(std::isfinite(look.score), "score() must be a finite number");
    breaches.require(is_tile(look.tile), "avatar_tile() must be a tile of the level, or kNoTile");
    const std::set<Action> actions(look.actions.begin(), look.actions.end());
    breaches.require(actions.size() == look.actions.size() && (actions.empty() || *actions.begin() > kWait),
                     "actions() must be positive, and each be listed once");
    for (const Figure& figure : look.figures) {
        if (!breaches.require(is_type(figure.type), "draw() must use only the types of info().types")) continue;
        breaches.require(look.alive[figure.type], "is_alive() must be true of every type that is drawn");
    }
    for (const auto& [actor, other, hit, tile, x, y] : look.events) {
        breaches.require(is_tile(tile), "an event's tile must be a tile of the level, or kNoTile");
        if (!breaches.require(is_type(actor) && is_type(other), "events must use only the types of info().types"))
            continue;
        breaches.require(hit ? info.types[other].hittable : info.types[other].touchable,
                         "a type must be touchable to be collided with, and hittable to be hit");
    }
}

/// Plays random games, and tries copies of the state at each tick.
template <Game G>
class Audit {
public:
    using State = typename G::State;

    Audit(const G& game, int most_ticks, Breaches& breaches)
        : game_(game), most_ticks_(most_ticks), breaches_(breaches) {}

    /// It stops at the first tick with a breach, since what follows from one would only mislead.
    void play(Seed seed) {
        StickyPlayer player(seed);
        breaches_.place = " (seed " + std::to_string(seed) + ", at the start)";
        State state = game_.start(seed);
        State twin = game_.start(seed);
        State reused = state;
        check_look(Look(game_, state), game_.info(), breaches_);
        if (holds()) breaches_.require(Look(game_, twin) == Look(game_, state), kRepeats);

        for (int tick = 0; tick < most_ticks_ && holds() && runs(state); ++tick) {
            breaches_.place = " (seed " + std::to_string(seed) + ", tick " + std::to_string(tick) + ")";
            if (!breaches_.require(tick <= game_.info().last_tick, "a game must end by info().last_tick")) return;
            const Look before(game_, state);
            const Action action = player(before.actions);
            State copy = state;
            const Look copied = step_and_look(game_, copy, action);
            check_look(copied, game_.info(), breaches_);
            if (!holds() || !breaches_.require(Look(game_, state) == before, kIndependent)) return;

            check_other_actions(state, before);
            wander(reused, before, derive(seed, tick), tick % kLongestWander);
            troupe::rewind(game_, reused, state);
            const Look rewound = step_and_look(game_, reused, action);
            const Look real = step_and_look(game_, state, action);
            if (!breaches_.require(step_and_look(game_, twin, action) == real, kRepeats)) return;
            if (!breaches_.require(copied == real, "a copy of a state must play on as the original does")) return;
            breaches_.require(rewound == real,
                              "a state that is assigned, or rewound, must play on as the original does");
        }
    }

    /// Whether two states that look the same come to differ, given the same actions.
    [[nodiscard]] bool diverge(State one, State other, Seed seed) const {
        if (Look(game_, one) != Look(game_, other)) return false;
        StickyPlayer player(seed);
        for (int tick = 0; tick < most_ticks_ && tick <= game_.info().last_tick && runs(one); ++tick) {
            const Action action = player(game_.actions(one));
            if (step_and_look(game_, one, action) != step_and_look(game_, other, action)) return true;
        }
        return false;
    }

private:
    static constexpr int kLongestWander = 7;
    static constexpr const char* kRepeats = "the same seed and actions must give the same game";
    static constexpr const char* kIndependent = "stepping a copy of a state must leave the original alone";

    [[nodiscard]] bool holds() const { return breaches_.found.empty(); }
    [[nodiscard]] bool runs(const State& state) const { return game_.outcome(state) == Outcome::running; }

    /// A rollout keeps to the actions that were on offer at its start.
    void check_other_actions(const State& state, const Look& look) {
        ever_offered_.insert(look.actions.begin(), look.actions.end());
        for (const Action action : ever_offered_) {
            if (std::ranges::count(look.actions, action) > 0) continue;
            State acting = state;
            State waiting = state;
            breaches_.require(step_and_look(game_, acting, action) == step_and_look(game_, waiting, kWait),
                              "an action that is not on offer must count as waiting");
        }
    }

    /// As a rollout does.
    void wander(State& state, const Look& look, Seed seed, int ticks) {
        game_.reseed(state, seed);
        breaches_.require(Look(game_, state) == look, "reseed() must change only the dice");
        StickyPlayer player(seed);
        for (int tick = 0; tick < ticks && runs(state); ++tick) {
            Events events;
            game_.step(state, player(look.actions), events);
        }
    }

    const G& game_;
    int most_ticks_;
    Breaches& breaches_;
    std::set<Action> ever_offered_;
};

}  // namespace troupe::detail
