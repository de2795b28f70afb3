#pragma once

#include <span>

#include "agents/player.hpp"
#include "core/game.hpp"
#include "heuristics/behaviour.hpp"

namespace troupe {

/// A future that an agent is about to imagine.
struct Rollout {
    Seed dice = 0;
    std::span<const Action> actions;
};

/// An agent's imagination: a copy of the real state, in which it plays rollouts and has them judged.
template <Game G, class Heuristic>
class Lookahead {
public:
    using State = typename G::State;
    using Trace = typename Heuristic::Trace;

    /// `real` must outlive it. `futures` seeds the dice of all rollouts.
    Lookahead(const G& game, const State& real, Heuristic& heuristic, Seed futures)
        : game_(game), real_(real), heuristic_(heuristic), copy_(real), futures_(futures) {}

    /// Starts a rollout from the real state, with dice that say nothing of the real ones.
    [[nodiscard]] Trace begin() { return begin(next_dice()); }
    [[nodiscard]] Seed next_dice() { return futures_.seed(); }
    [[nodiscard]] Trace begin(Seed dice) {
        troupe::rewind(game_, copy_, real_);
        game_.reseed(copy_, dice);
        ++effort_.iterations;
        return heuristic_.begin_rollout();
    }

    /// A game may offer `foresee(state, rollouts)`, if it can play whole rollouts for less than their single steps.
    static constexpr bool kForesees = requires(const G game, State state) { game.foresee(state, {}); };
    /// Names the rollouts that will be begun next.
    void foresee([[maybe_unused]] std::span<const Rollout> rollouts) {
        if constexpr (kForesees) game_.foresee(real_, rollouts);
    }

    /// Says whether the game goes on.
    bool step(Trace& trace, Action action) {
        events_.clear();
        game_.step(copy_, action, events_);
        ++effort_.steps;
        const Sight sight(game_, copy_);
        heuristic_.follow(trace, sight, events_);
        return !sight.over();
    }

    [[nodiscard]] double value(Trace& trace) { return heuristic_.value(trace, Sight(game_, copy_)); }

    /// By behaviour, as the planner weighs them.
    [[nodiscard]] auto gains(Trace& trace) { return heuristic_.gains(trace, Sight(game_, real_), Sight(game_, copy_)); }

    /// Adds an event to a rollout, as if it had happened.
    void suppose(Trace& trace, const Event& event) { heuristic_.follow(trace, Sight(game_, copy_), {event}); }

    /// Call it just before the real state takes this action. Taking it too is cheaper than copying a large level.
    [[gnu::noinline]] void keep_up([[maybe_unused]] Action action) {
        if constexpr (requires { game_.rewind(copy_, real_); }) {
            game_.rewind(copy_, real_);
            events_.clear();
            game_.step(copy_, action, events_);
        }
    }

    /// For one that was played elsewhere.
    void count_rollout(int steps) { effort_ = {effort_.iterations + 1, effort_.steps + steps}; }
    [[nodiscard]] const Effort& effort() const { return effort_; }

private:
    const G& game_;
    const State& real_;
    Heuristic& heuristic_;
    State copy_;
    Events events_;
    Random futures_;
    Effort effort_;
};

}  // namespace troupe
