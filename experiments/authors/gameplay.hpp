#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "arena/solo.hpp"
#include "experiments/authors/levels.hpp"

namespace troupe::authors {

/// Their automated-gameplay JSON: one agent, on one level or on several in a row.
struct Gameplay {
    GameLevels where;
    std::vector<double> weights;  ///< by Catalogue::behaviours
    std::uint64_t games = 1;      ///< on each level
};

/// Throws InputError, which names the file, the key and the cause.
[[nodiscard]] Gameplay read_gameplay(const Source& source, const GameChoice& chosen, const Means& means);

struct PlayedLevel {
    std::string level;
    SoloResult result;
};

/// Plays `solo` on each level; after an interruption, on the first ones only. With several levels, the action logs go
/// to a folder for each, `record`/level-N.
[[nodiscard]] std::vector<PlayedLevel> play_levels(const GameLevels& where, const Solo& solo,
                                                   const std::optional<std::filesystem::path>& record,
                                                   const Means& means);

}  // namespace troupe::authors
