#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/terrain/layout.hpp"

namespace troupe::terrain {

/// dunes, three-hills, craters and highland, which are varied; then thicket and waste, with one type of object each.
[[nodiscard]] const std::vector<std::string>& builtin_world_names();

/// Throws InputError if no world has that name.
[[nodiscard]] Layout builtin_world(std::string_view name);

}  // namespace troupe::terrain
