#pragma once

#include <vector>

#include "games/vgdl/solving/cast.hpp"

namespace troupe::vgdl {

/// The types at the start that open or bar the way when the avatar touches them, such as keys, gates and crates.
[[nodiscard]] std::vector<TypeId> means_of(const Cast& cast);

}  // namespace troupe::vgdl
