#pragma once

#include "agents/match.hpp"
#include "agents/mcts.hpp"
#include "agents/one_step.hpp"
#include "agents/player.hpp"
#include "agents/random_agent.hpp"
#include "heuristics/team_behaviour_heuristic.hpp"

namespace troupe {

/// Plays one game to its end. `decide(lookahead, actions)` is asked at every tick, and must wait if there are no
/// actions.
template <class Heuristic, Game G>
[[nodiscard]] Episode play_out(const G& game, std::span<const double> weights, Seed seed, auto&& decide) {
    Match<Heuristic, G> match(game, weights, seed);
    while (!match.is_over()) match.take(decide(match.lookahead(), match.actions()));
    return match.finish();
}

struct Heedless {
    void operator()() const {}
};

/// By any agent but the planner and the sampler, which are not compiled with a game: see arena/seating.hpp.
/// `on_tick` may throw, to abandon the game.
template <class Heuristic = PaperTeam, Game G, class OnTick = Heedless>
[[nodiscard]] Episode play_episode(const G& game, const Player& player, Seed seed, OnTick on_tick = {}) {
    Mcts mcts(player.agent == AgentKind::mcts ? player.iterations : 0, agent_seed_of(seed));
    OneStep one_step(agent_seed_of(seed));
    RandomAgent random(agent_seed_of(seed));
    return play_out<Heuristic>(game, player.weights, seed, [&](auto& lookahead, std::span<const Action> actions) {
        on_tick();
        if (actions.empty()) return kWait;
        if (player.agent == AgentKind::mcts) return mcts.decide(lookahead, actions);
        return player.agent == AgentKind::one_step ? one_step.decide(lookahead, actions)
                                                   : random.decide(lookahead, actions);
    });
}

}  // namespace troupe
