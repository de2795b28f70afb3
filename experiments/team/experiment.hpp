#pragma once

#include <memory>
#include <vector>

#include "arena/loaded_game.hpp"
#include "experiments/search/kind.hpp"
#include "experiments/team/config.hpp"

/// The kind `team`: a genome is the weights of an agent's behaviours.
namespace troupe::teams {

extern const Kind kKind;

/// The games that a whole search plays, with that many behaviours enabled.
[[nodiscard]] std::uint64_t planned_games(const TeamConfig& config, std::size_t behaviours);

/// `levels` are by the config's. The watcher hears of a behaviour that it names, and that has no goal there.
[[nodiscard]] std::unique_ptr<Experiment> search_on(std::vector<LoadedGame> levels, const TeamConfig& config,
                                                    const Means& means);

}  // namespace troupe::teams
