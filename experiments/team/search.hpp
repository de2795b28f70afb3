#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/executor.hpp"
#include "experiments/arena.hpp"
#include "experiments/search/loop.hpp"
#include "experiments/team/team.hpp"
#include "experiments/watcher.hpp"
#include "games/source.hpp"

namespace troupe {

struct TeamSources {
    Source game;
    std::vector<Source> levels;
};

/// Those that the config names, or else all that have a goal on the levels. It warns of a named one that has none.
[[nodiscard]] std::vector<std::string> enabled_behaviours(const TeamConfig& config, std::span<const Arena> levels,
                                                          const Watcher& watcher = {});

/// The games that a whole search plays, with that many behaviours enabled.
[[nodiscard]] std::uint64_t planned_games(const TeamConfig& config, std::size_t behaviours);
/// The same, with the behaviours that it would enable on those levels.
[[nodiscard]] std::uint64_t planned_games(const TeamConfig& config, std::span<const Arena> levels);

/// `sources` are the texts behind the levels, for the record. The team depends on the config and the levels alone.
/// After an interruption it is the team of the jobs that had played all their games.
[[nodiscard]] Team search_team(TeamConfig config, std::span<const Arena> levels, const TeamSources& sources,
                               Executor& executor, const Watcher& watcher = {}, const SearchMemory& memory = {});

}  // namespace troupe
