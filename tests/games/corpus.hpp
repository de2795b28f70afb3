#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>

#include <doctest/doctest.h>

#include "games/source.hpp"

namespace troupe::vgdl::test {

/// Where GVGAI's games are. Without them it says that the test is skipped, or fails it if they are required.
inline std::optional<std::filesystem::path> corpus_folder() {
    const char* const named = std::getenv("TROUPE_SHARED");
    auto games = std::filesystem::path(named != nullptr ? named : TROUPE_SOURCE_DIR "/../shared") / "vgdl/games";
    if (std::filesystem::is_directory(games)) return games;
    MESSAGE("Skipped: ", games.string(), " is missing. TROUPE_SHARED names the folder of reference data.");
    REQUIRE(std::getenv("TROUPE_REQUIRE_SHARED") == nullptr);
    return std::nullopt;
}

/// Visits each game under that folder, with its first level.
void each_first_level(const std::filesystem::path& folder, const auto& visit) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string level = file.path();
        if (!level.ends_with("_lvl0.txt")) continue;
        visit(GameSources{read_source(level.substr(0, level.rfind('_')) + ".txt"), read_source(level)});
    }
}

}  // namespace troupe::vgdl::test
