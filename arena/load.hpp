#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/loaded_game.hpp"
#include "arena/means.hpp"

/// Opening a game. Nothing else needs to know how a game is run.
namespace troupe {

/// What a game is loaded for.
struct Purpose {
    Categories categories;
    /// The size of the job, as games × iterations a decision. It tells whether compiling pays.
    double effort = 0;
};

/// Reads the rules, and chooses and compiles their engine, once for this level and any other.
/// Throws InputError for a fault in the files or the names, and std::runtime_error if it must compile and cannot.
[[nodiscard]] LoadedGame load_game(const GameSources& sources, const Means& means, const Purpose& purpose = {});

/// The same for each, but what would be said of a game with every level is said once.
[[nodiscard]] std::vector<LoadedGame> load_games(std::span<const GameSources> all, const Means& means,
                                                 const Purpose& purpose);

/// Reads the rules without a level, and gives the flaws that every level would have. Throws InputError.
[[nodiscard]] std::vector<Flaw> flaws_of_rules(const Source& game, const Means& means);

/// The name of the game, if its text only names it: the game is then a part of this program, or of another.
[[nodiscard]] std::optional<std::string> named_game(const Source& game);

[[nodiscard]] bool is_vgdl(const Source& game);

/// Why the game may not be loaded, if that is because it is a command that only an archive vouches for. Otherwise "".
[[nodiscard]] std::string why_untrusted(const Source& game, const Means& means);

}  // namespace troupe
