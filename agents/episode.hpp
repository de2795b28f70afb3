#pragma once

#include "agents/lookahead.hpp"
#include "agents/mcts.hpp"
#include "agents/one_step.hpp"
#include "agents/player.hpp"
#include "agents/random_agent.hpp"
#include "heuristics/team_behaviour_heuristic.hpp"

namespace troupe {

/// Plays one game to its end. The real game, the agent and its imagined futures each have a stream of their own.
template <class Heuristic = PaperTeam, Game G>
[[nodiscard]] Episode play_episode(const G& game, const Player& player, Seed seed) {
    Episode episode{.game_seed = derive(seed, 0)};
    const Seed agent_seed = derive(seed, 1);
    Mcts mcts(player.agent == AgentKind::mcts ? player.iterations : 0, agent_seed);
    OneStep one_step(agent_seed);
    RandomAgent random(agent_seed);

    typename G::State state = game.start(episode.game_seed);
    Heuristic heuristic(game.info(), player.weights);
    Lookahead lookahead(game, state, heuristic, derive(seed, 2));
    const auto decide = [&](std::span<const Action> actions) {
        if (actions.empty()) return kWait;
        if (player.agent == AgentKind::mcts) return mcts.decide(lookahead, actions);
        return player.agent == AgentKind::one_step ? one_step.decide(lookahead, actions)
                                                   : random.decide(lookahead, actions);
    };

    Events events;
    // The authors' agent sees the start when it is made, and again before its first decision.
    for (int look = 0; look < 2; ++look) heuristic.observe(Sight(game, state), events, 0);
    for (int tick = 0; game.outcome(state) == Outcome::running; ++tick) {
        const Action action = decide(game.actions(state));
        episode.actions.push_back(action);
        lookahead.keep_up(action);
        events.clear();
        game.step(state, action, events);
        heuristic.observe(Sight(game, state), events, tick);
    }

    episode.statistics = heuristic.statistics();
    episode.visits = heuristic.template get<Explorer>().visits();
    episode.effort = lookahead.effort();
    episode.mishap = troupe::mishap(game, state);
    return episode;
}

}  // namespace troupe
