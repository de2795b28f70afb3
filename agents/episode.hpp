#pragma once

#include "agents/lookahead.hpp"
#include "agents/mcts.hpp"
#include "agents/one_step.hpp"
#include "agents/player.hpp"
#include "agents/random_agent.hpp"
#include "heuristics/team_behaviour_heuristic.hpp"

namespace troupe {

[[nodiscard]] constexpr Seed real_seed_of(Seed episode) { return derive(episode, 0); }
[[nodiscard]] constexpr Seed agent_seed_of(Seed episode) { return derive(episode, 1); }

/// Plays one game to its end. The real game, the agent and its imagined futures each have a stream of their own.
/// `decide(lookahead, actions)` is asked at every tick, and must wait if there are no actions.
template <class Heuristic, Game G>
[[nodiscard]] Episode play_out(const G& game, std::span<const double> weights, Seed seed, auto&& decide) {
    Episode episode{.contacts = std::vector<Contacts>(game.info().types.size()), .game_seed = real_seed_of(seed)};
    typename G::State state = game.start(episode.game_seed);
    Heuristic heuristic(game.info(), weights);
    Lookahead lookahead(game, state, heuristic, derive(seed, 2));

    Events events;
    // The authors' agent sees the start when it is made, and again before its first decision.
    for (int look = 0; look < 2; ++look) heuristic.observe(Sight(game, state), events, 0);
    for (int tick = 0; game.outcome(state) == Outcome::running; ++tick) {
        const Action action = decide(lookahead, game.actions(state));
        episode.actions.push_back(action);
        lookahead.keep_up(action);
        events.clear();
        game.step(state, action, events);
        heuristic.observe(Sight(game, state), events, tick);
        for (const Event& event : events) {
            Contacts& contacts = episode.contacts[event.other];
            ++(event.hit ? contacts.hit : contacts.touched);
        }
    }

    episode.statistics = heuristic.statistics();
    episode.visits = heuristic.template get<Explorer>().visits();
    episode.effort = lookahead.effort();
    episode.mishap = troupe::mishap(game, state);
    return episode;
}

/// By any agent but the planner, which needs more than a Game: see agents/planner/episode.hpp.
template <class Heuristic = PaperTeam, Game G>
[[nodiscard]] Episode play_episode(const G& game, const Player& player, Seed seed) {
    Mcts mcts(player.agent == AgentKind::mcts ? player.iterations : 0, agent_seed_of(seed));
    OneStep one_step(agent_seed_of(seed));
    RandomAgent random(agent_seed_of(seed));
    return play_out<Heuristic>(game, player.weights, seed, [&](auto& lookahead, std::span<const Action> actions) {
        if (actions.empty()) return kWait;
        if (player.agent == AgentKind::mcts) return mcts.decide(lookahead, actions);
        return player.agent == AgentKind::one_step ? one_step.decide(lookahead, actions)
                                                   : random.decide(lookahead, actions);
    });
}

}  // namespace troupe
