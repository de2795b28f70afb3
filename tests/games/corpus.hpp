#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>

#include <doctest/doctest.h>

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

}  // namespace troupe::vgdl::test
