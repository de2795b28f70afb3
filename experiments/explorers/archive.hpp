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

/// Throws InputError.
[[nodiscard]] Expedition read_expedition(const JsonField& root, std::span<const MetricKind> known);

}  // namespace troupe::explorer
