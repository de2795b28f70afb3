#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

namespace editors {
struct Drawing;
}

inline constexpr std::size_t kMostSourceBytes = 1'000'000;

/// The text of a game, a level or an action log.
struct Source {
    std::string name;  ///< for messages
    std::string text;
    /// The folder of a game's file, if the user named that file. Only then may a command in it be run.
    std::optional<std::filesystem::path> home = {};
    /// For a level from an editor. Its text is empty until a game is loaded with it.
    std::shared_ptr<const editors::Drawing> drawing = {};
};

struct GameSources {
    Source game;
    Source level;
};

/// A game that is inside the program.
struct BuiltinGame {
    std::string name;
    std::string text;
    std::vector<std::string> levels;  ///< the texts of its levels 0, 1 and so on
};

/// troupe's own VGDL games, by name.
[[nodiscard]] const std::vector<BuiltinGame>& builtin_games();

/// Those, and then troupe's own C++ games.
[[nodiscard]] const std::vector<BuiltinGame>& all_builtin_games();

/// Reads a file of UTF-8 text, of at most kMostSourceBytes. Throws InputError.
[[nodiscard]] Source read_source(const std::filesystem::path& path);

/// The levels in a file: one, unless it is an LDtk project. PROJECT.ldtk#NAME is one of those. Throws InputError.
[[nodiscard]] std::vector<Source> read_levels(const std::filesystem::path& path);

/// `game` is the name of one of `known`, in any letter case, or else a path relative to `folder`. Throws InputError.
[[nodiscard]] Source find_game(std::string_view game, const std::filesystem::path& folder,
                               std::span<const BuiltinGame> known = all_builtin_games());

/// `level` is a number, if `game` names one of `known` or a file that lists its levels, or else a path relative to
/// `folder`. Throws InputError.
[[nodiscard]] Source find_level(std::string_view game, std::string_view level, const std::filesystem::path& folder,
                                std::span<const BuiltinGame> known = all_builtin_games());

/// Both of the above.
[[nodiscard]] GameSources find_sources(std::string_view game, std::string_view level,
                                       const std::filesystem::path& folder,
                                       std::span<const BuiltinGame> known = all_builtin_games());

/// The name counts too, so that a JSON file with a broken start gets a message about JSON.
[[nodiscard]] bool is_json(const Source& source);

/// Throws InputError, with the line and the cause, unless `source` is UTF-8 text of at most kMostSourceBytes.
void require_text(const Source& source);

}  // namespace troupe
