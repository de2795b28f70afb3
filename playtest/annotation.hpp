#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "playtest/run.hpp"

/// Copies of the levels' maps, with a playtest's findings on a layer of their own.
namespace troupe::playtest {

/// What the name of such a copy has before its extension.
inline const std::string kAnnotated = ".findings";

/// Throws InputError if no level is from an editor, or if a file of the user's is in a copy's way.
void check_annotation(const Commission& commission, const std::filesystem::path& folder, const Means& means);

/// Writes them, and gives their paths.
std::vector<std::filesystem::path> annotate(const Commission& commission, const Campaign& campaign,
                                            const std::filesystem::path& folder, const Means& means);

}  // namespace troupe::playtest
