#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/means.hpp"

namespace troupe::authors {

inline constexpr std::uint64_t kLastLevel = 1'000'000;

/// What --game and --level say, as paths from the working directory or as built-in names and numbers.
struct GameChoice {
    std::optional<std::string> game;
    std::optional<std::string> level;
};

/// The authors' files name their game and number their levels, but hold neither.
struct NamedLevels {
    std::string game_place;  ///< the file, and the line or key, for messages
    std::string level_place;
    std::string game;
    std::uint64_t first = 0;
    std::uint64_t count = 1;
};

/// As find_sources() takes them, from the working directory.
struct GameLevels {
    std::string game;
    std::vector<std::string> levels;
};

/// The built-in game and levels that are named, unless others are chosen. The levels of a chosen game file lie beside
/// it, as GAME_lvlN.txt. Further levels after a chosen one count on from the number at the end of its name.
/// Throws InputError unless all can be read.
[[nodiscard]] GameLevels find_levels(const NamedLevels& named, const GameChoice& chosen, const Means& means);

/// The number at the end of a level's name, as in "2" or "zelda_lvl2.txt".
[[nodiscard]] std::optional<std::uint64_t> level_number(const std::string& level);

[[nodiscard]] bool is_builtin(const std::string& game);

}  // namespace troupe::authors
