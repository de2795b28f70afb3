#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arena/footage.hpp"
#include "arena/means.hpp"
#include "experiments/team/team.hpp"

namespace troupe {

/// What an elite's statistics are held against.
struct LevelFacts {
    std::size_t enemies = 0;  ///< at the start
    std::size_t items = 0;
    int last_tick = 0;
};

struct EliteReplay {
    std::size_t level = 0;
    Footage footage;
};

/// What a report of a team needs beyond its archive.
struct Showcase {
    std::vector<Scene> scenes;       ///< by Team::levels
    std::vector<LevelFacts> facts;   ///< the same, or none if the game is not at hand
    std::vector<std::size_t> order;  ///< of Team::elites, in which they get room: the most different first
    std::vector<std::optional<EliteReplay>> replays;  ///< by Team::elites
};

/// It films a typical game of each of the first kMostFilmed elites, if the game can be played here. A request to stop
/// ends that early, as does a fault in the game's rules, with a warning. Throws InputError if the game does not load.
[[nodiscard]] Showcase make_showcase(const Team& team, bool is_warned, const Means& means);

}  // namespace troupe
