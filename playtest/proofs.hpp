#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "arena/loaded_game.hpp"
#include "core/evaluator.hpp"

/// A folder of solutions: an action log for each level, which is named after it.
namespace troupe::playtest {

/// A level's file name without its folder and its extension, or its name in an LDtk project.
[[nodiscard]] std::string level_name(const Source& level);

/// A stored solution, as it plays today.
struct StoredProof {
    Recording recording;  ///< up to the end of the game
    /// Empty if it wins. Otherwise it says at which move the solution goes wrong, and how.
    std::string breakage;
    Tile tile = kNoTile;  ///< where that happens
};

[[nodiscard]] std::filesystem::path proof_file(const std::filesystem::path& folder, const LoadedGame& level);

/// Nothing if the folder has none for that level. Throws InputError for a file that is no action log.
[[nodiscard]] std::optional<StoredProof> replay_proof(const std::filesystem::path& folder, const LoadedGame& level);

/// The file that it replaces, if any, is kept beside it under a name that was free. Returns that name, or "".
std::string store_proof(const std::filesystem::path& folder, const LoadedGame& level, const Recording& win);

}  // namespace troupe::playtest
