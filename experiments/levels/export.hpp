#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "arena/means.hpp"
#include "experiments/levels/collection.hpp"
#include "experiments/levels/selection.hpp"

/// The elites of a level search, as ordinary level files.
namespace troupe::levels {

inline constexpr const char* kIndexFile = "index.csv";

struct ExportedLevel {
    std::uint64_t id = 0;
    std::string stem;  ///< of its two files, the level and its .actions
    std::string game;  ///< as --game takes it: a built-in name, or the path of its file
};

struct Exported {
    std::filesystem::path folder;
    std::vector<ExportedLevel> levels;
    std::size_t near_copies = 0;     ///< that were left out
    std::string extension = ".txt";  ///< of the levels
};

/// Writes the chosen levels, their proofs, index.csv, and the game unless it is built in, or each level's own. If the
/// search began from an editor's map, the levels are maps like it, with the tilesets that they need. Warns of
/// a level whose proof does not win. Throws InputError, and writes nothing, if none is chosen or other files are in the
/// way.
[[nodiscard]] Exported export_levels(const Collection& collection, const Wish& wish,
                                     const std::filesystem::path& folder, const Means& means);

}  // namespace troupe::levels
