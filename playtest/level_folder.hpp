#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "games/source.hpp"

namespace troupe::playtest {

/// The levels in a folder, in the order of their names, where level2 comes before level10. Every file is one, except
/// the `others`, hidden files, backups, and files of kinds that are never levels. An LDtk project gives all of its
/// own, and may be named in place of a folder. Throws InputError.
[[nodiscard]] std::vector<Source> levels_in(const std::filesystem::path& folder,
                                            std::span<const std::filesystem::path> others);

}  // namespace troupe::playtest
