#pragma once

#include <string>

#include "arena/loaded_game.hpp"
#include "heuristics/team_behaviour_heuristic.hpp"

namespace troupe {

/// With a heuristic's behaviours and statistics, and nothing yet to play.
template <class Heuristic = PaperTeam>
[[nodiscard]] LoadedGame blank_game(const GameInfo& info) {
    constexpr auto kStatistics = Heuristic::statistic_names();
    LoadedGame game{.info = info, .statistics = {kStatistics.begin(), kStatistics.end()}};
    for (const bool has_goal : Heuristic::goals(info)) {
        game.behaviours.push_back({std::string(Heuristic::kNames[game.behaviours.size()]), has_goal});
    }
    return game;
}

}  // namespace troupe
