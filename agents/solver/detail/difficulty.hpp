#pragma once

#include "agents/solver/detail/chart.hpp"

namespace troupe::solver::detail {

/// The moves of a win, each counted from once, if nothing can go wrong, to four times, if every slip is fatal.
/// `chart` is the real game's, and has been settled.
[[nodiscard]] double difficulty_of(Workshop& workshop, const Chart& chart, const Actions& win);

}  // namespace troupe::solver::detail
