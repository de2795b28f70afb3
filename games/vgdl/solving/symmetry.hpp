#pragma once

#include <vector>

#include "games/vgdl/solving/influence.hpp"

namespace troupe::vgdl {

/// What a state's key must keep of the sprites of one type.
struct Distinctions {
    bool order = true;  ///< which of them is the older; without it, two crates that swap places make no new state
    bool facing = true;
};

/// By type. They may overstate, and never understate.
[[nodiscard]] std::vector<Distinctions> distinctions_of(const Cast& cast, const Influence& influence);

}  // namespace troupe::vgdl
