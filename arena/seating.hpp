#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "agents/planner/episode.hpp"
#include "agents/sampler.hpp"
#include "arena/loaded_game.hpp"

namespace troupe {

/// One game by any agent. `puzzle()` gives what the planner needs, and `others` plays for those of play_episode().
template <class Heuristic, Game G>
[[nodiscard]] Episode play_any(const G& game, const Player& player, Seed seed, const auto& puzzle, const auto& others) {
    if (player.agent == AgentKind::planner) return planner::play_episode<Heuristic>(game, puzzle(), player, seed);
    if (player.agent == AgentKind::policy) {
        auto next = [&, tick = std::size_t{0}](auto& /*lookahead*/, auto /*actions*/) mutable {
            return tick < player.script.size() ? player.script[tick++] : kWait;
        };
        return play_out<Heuristic>(game, player.weights, seed, next);
    }
    if (player.agent != AgentKind::sampler) return others(player, seed);
    Sampler sampler(player.iterations, agent_seed_of(seed));
    return play_out<Heuristic>(game, player.weights, seed,
                               [&](auto& lookahead, auto actions) { return sampler.decide(lookahead, actions); });
}

/// Sets LoadedGame::play, for which `loaded.puzzle` must be set. `others` is as above.
template <class Heuristic, Game G>
void seat_agents(LoadedGame& loaded, std::shared_ptr<const G> game, const auto& others) {
    /// Worked out for the first planner, and shared by all.
    struct Study {
        std::once_flag once;
        std::optional<solver::Puzzle> puzzle;
    };
    loaded.play = [game = std::move(game), others, make = loaded.puzzle, study = std::make_shared<Study>()](
                      const Player& player, Seed seed) {
        const auto puzzle = [&]() -> const solver::Puzzle& {
            std::call_once(study->once, [&] { study->puzzle = make({}); });
            return *study->puzzle;
        };
        return play_any<Heuristic>(*game, player, seed, puzzle, others);
    };
}

template <class Heuristic = PaperTeam, Game G>
void seat_agents(LoadedGame& loaded, const std::shared_ptr<const G>& game) {
    seat_agents<Heuristic>(
        loaded, game, [game](const Player& player, Seed seed) { return play_episode<Heuristic>(*game, player, seed); });
}

}  // namespace troupe
