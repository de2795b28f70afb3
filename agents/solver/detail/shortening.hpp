#pragma once

#include "agents/solver/detail/workshop.hpp"

namespace troupe::solver::detail {

/// A win that is no longer, found within about that many steps.
[[nodiscard]] Actions shortened(Workshop& workshop, Actions win, std::uint64_t steps);

}  // namespace troupe::solver::detail
