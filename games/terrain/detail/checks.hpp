#pragma once

#include "games/terrain/world.hpp"

namespace troupe::terrain::detail {

/// Throws InputError for any fault that the data shows by itself.
void check_layout(const Layout& layout);

/// Throws InputError for a spawn on which nobody can stand.
void check_spawns(const World& world);

}  // namespace troupe::terrain::detail
