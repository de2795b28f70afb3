#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

inline constexpr std::size_t kMostSourceBytes = 1'000'000;

/// The text of a game, a level or an action log.
struct Source {
    std::string name;  ///< for messages
    std::string text;
};

struct GameSources {
    Source game;
    Source level;
};

struct BuiltinGame {
    std::string name;
    int levels = 0;  ///< numbered from 0
};

/// The VGDL games that are inside the program, by name.
[[nodiscard]] std::vector<BuiltinGame> builtin_games();

/// Reads a file of UTF-8 text, of at most kMostSourceBytes. Throws InputError.
[[nodiscard]] Source read_source(const std::filesystem::path& path);

/// `game` is a built-in game's name, in any letter case, or else a path relative to `folder`. Throws InputError.
[[nodiscard]] Source find_game(std::string_view game, const std::filesystem::path& folder);

/// As find_game. `level` is the number of a built-in game's level, or else a path relative to `folder`.
[[nodiscard]] GameSources find_sources(std::string_view game, std::string_view level,
                                       const std::filesystem::path& folder);

/// Throws InputError, with the line and the cause, unless `source` is UTF-8 text of at most kMostSourceBytes.
void require_text(const Source& source);

}  // namespace troupe
