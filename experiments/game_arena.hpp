#pragma once

#include <memory>
#include <string>
#include <utility>

#include "agents/episode.hpp"
#include "experiments/arena.hpp"

namespace troupe {

/// An arena for a heuristic's behaviours and statistics, with nothing yet to play in it.
template <class Heuristic = PaperTeam>
[[nodiscard]] Arena empty_arena(const GameInfo& info) {
    constexpr auto kStatistics = Heuristic::statistic_names();
    Arena arena{.info = info, .statistics = {kStatistics.begin(), kStatistics.end()}};
    for (const bool has_goal : Heuristic::goals(info)) {
        arena.behaviours.push_back({std::string(Heuristic::kNames[arena.behaviours.size()]), has_goal});
    }
    return arena;
}

/// A game may offer `roles()`, by type. Otherwise they are told from its types, and from where they start.
template <Game G>
[[nodiscard]] std::vector<Role> roles_of(const G& game) {
    if constexpr (requires { game.roles(); }) {
        return game.roles();
    } else {
        const typename G::State start = game.start(0);
        return guess_roles(game.info(), game.draw(start), game.avatar_tile(start));
    }
}

/// Makes any Game playable by every search and command.
template <class Heuristic = PaperTeam, Game G>
[[nodiscard]] Arena make_arena(G game) {
    Arena arena = empty_arena<Heuristic>(game.info());
    arena.roles = roles_of(game);
    const auto shared = std::make_shared<const G>(std::move(game));
    arena.play = [shared](const Player& player, Seed seed) { return play_episode<Heuristic>(*shared, player, seed); };
    arena.start = [shared](Seed seed) { return std::make_unique<PlaybackOf<G>>(shared, seed); };
    return arena;
}

}  // namespace troupe
