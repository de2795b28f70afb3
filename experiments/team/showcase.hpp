#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/executor.hpp"
#include "experiments/footage.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/team/team.hpp"
#include "experiments/watcher.hpp"

namespace troupe {

/// The frames of all a team's replays together.
inline constexpr std::size_t kMostTeamFootage = 4'000'000;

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

/// One without replays. `levels` are by Team::levels; without any, the scenes are bare.
[[nodiscard]] Showcase showcase_of(const Team& team, std::span<const Arena> levels);

/// Films a typical game of each of the first kMostFilmed elites. It ends early if the user interrupts, and with a
/// warning if the game's rules turn out to be at fault.
void add_replays(Showcase& showcase, const Team& team, std::span<const Arena> levels, Executor& executor,
                 const Watcher& watcher = {}, std::size_t most_bytes = kMostTeamFootage);

/// A text that only teams of this config, game and levels share. A page holds it, to be known as theirs.
[[nodiscard]] std::string search_mark(const Team& team);

}  // namespace troupe
