#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/executor.hpp"
#include "core/watcher.hpp"
#include "experiments/team/team.hpp"

/// Games of an elite to look at. They are numbered from 0, follow from the archive alone, and are none of those that
/// the search or a verification played. `levels` are by Team::levels. All throw Interrupted if the user asks.
namespace troupe {

struct LoadedGame;

/// A report films no more elites than this.
inline constexpr std::size_t kMostFilmed = 300;

struct EliteGame {
    std::uint64_t number = 0;
    std::size_t level = 0;
    Recording recording;
};

/// Throws InputError, which names the ids that there are.
[[nodiscard]] const Elite& elite_with_id(const Team& team, std::optional<std::uint64_t> id, const std::string& program);

/// How many games of an elite are tried for one that is near all its means.
[[nodiscard]] std::uint64_t typical_tries(const Team& team);

/// For each of `elites`, that one of its first games which comes nearest to its description and its features. More are
/// tried for one that has its usual outcome, and does nothing that the elite is said never to do.
[[nodiscard]] std::vector<EliteGame> typical_games(const Team& team, std::span<const Elite* const> elites,
                                                   std::span<const LoadedGame> levels, Executor& executor,
                                                   const Watcher& watcher = {});

[[nodiscard]] EliteGame numbered_game(const Team& team, const Elite& elite, std::span<const LoadedGame> levels,
                                      std::uint64_t number);

}  // namespace troupe
