#pragma once

#include <filesystem>

#include "experiments/explorers/config.hpp"
#include "experiments/search/roster.hpp"
#include "games/terrain/layout.hpp"

namespace troupe::explorer {

/// What a search for explorers found, with the level. It is what their archive holds.
struct Expedition {
    Config config;
    terrain::Layout layout;
    Roster roster;  ///< its genes are the config's metrics
};

/// Both throw InputError. `path` is an archive, or its folder.
[[nodiscard]] Expedition read_expedition(const troupe::detail::JsonField& root);
[[nodiscard]] Expedition open_expedition(const std::filesystem::path& path);

}  // namespace troupe::explorer
