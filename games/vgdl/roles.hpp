#pragma once

#include <vector>

#include "core/role.hpp"
#include "games/vgdl/setup.hpp"

namespace troupe::vgdl {

/// By type, as the rules tell. Enemies and items include those of the stage's GameInfo.
[[nodiscard]] std::vector<Role> roles_of(const Setup& setup);

}  // namespace troupe::vgdl
