#pragma once

#include <cstddef>
#include <cstdint>

#include "core/executor.hpp"
#include "experiments/arena.hpp"
#include "experiments/team/team.hpp"
#include "experiments/watcher.hpp"
#include "games/source.hpp"

namespace troupe {

/// The games that a whole search plays, with that many behaviours enabled.
[[nodiscard]] std::uint64_t planned_games(const TeamConfig& config, std::size_t behaviours);

/// MAP-Elites as Guerrero-Romero and Perez-Liebana (2021) publish it. `sources` are the texts behind the arena, for
/// the record. The team depends on the config and the arena alone.
///
/// After an interruption it returns the team of the candidates that had played all their games.
[[nodiscard]] Team search_team(TeamConfig config, const Arena& arena, const GameSources& sources, Executor& executor,
                               const Watcher& watcher = {});

}  // namespace troupe
