#pragma once

#include <span>
#include <utility>

#include "agents/lookahead.hpp"
#include "agents/player.hpp"
#include "heuristics/explorer.hpp"

namespace troupe {

[[nodiscard]] constexpr Seed real_seed_of(Seed episode) { return derive(episode, 0); }
[[nodiscard]] constexpr Seed agent_seed_of(Seed episode) { return derive(episode, 1); }

/// One game in progress. The real game, the agent and its imagined futures each have a stream of their own.
template <class Heuristic, Game G>
class Match {
public:
    Match(const G& game, std::span<const double> weights, Seed seed)
        : game_(game),
          episode_{.contacts = std::vector<Contacts>(game.info().types.size()), .game_seed = real_seed_of(seed)},
          state_(game.start(episode_.game_seed)),
          heuristic_(game.info(), weights),
          lookahead_(game, state_, heuristic_, derive(seed, 2)) {
        // The authors' agent sees the start when it is made, and again before its first decision.
        for (int look = 0; look < 2; ++look) heuristic_.observe(Sight(game, state_), events_, 0);
    }
    Match(const Match&) = delete;

    [[nodiscard]] bool is_over() const { return game_.outcome(state_) != Outcome::running; }
    [[nodiscard]] std::span<const Action> actions() const { return game_.actions(state_); }
    [[nodiscard]] typename G::State& state() { return state_; }
    [[nodiscard]] Heuristic& heuristic() { return heuristic_; }
    [[nodiscard]] Lookahead<G, Heuristic>& lookahead() { return lookahead_; }

    /// Plays a tick of the real game.
    [[gnu::noinline]] void take(Action action) {
        lookahead_.keep_up(action);
        events_.clear();
        game_.step(state_, action, events_);
        heuristic_.observe(Sight(game_, state_), events_, static_cast<int>(episode_.actions.size()));
        episode_.actions.push_back(action);
        for (const Event& event : events_) {
            Contacts& contacts = episode_.contacts[event.other];
            ++(event.hit ? contacts.hit : contacts.touched);
        }
    }

    [[nodiscard]] Episode finish() {
        episode_.statistics = heuristic_.statistics();
        episode_.visits = heuristic_.template get<Explorer>().visits();
        episode_.effort = lookahead_.effort();
        episode_.mishap = troupe::mishap(game_, state_);
        return std::move(episode_);
    }

private:
    const G& game_;
    Episode episode_;
    typename G::State state_;
    Heuristic heuristic_;
    Lookahead<G, Heuristic> lookahead_;
    Events events_;
};

}  // namespace troupe
