#pragma once

#include "agents/solver/detail/archive.hpp"
#include "agents/solver/detail/chart.hpp"

/// The reasons of the verdicts, in a designer's words.
namespace troupe::solver::detail {

/// For a chart that proves that there is no win.
[[nodiscard]] std::string why_exhausted(const Chart& chart, bool is_eased);

/// Fills in the reason, the tiles and the nearest miss of a search that has run out of effort.
void tell_how_far(const Puzzle& puzzle, const Archive& archive, Workshop& workshop, Answer& answer);

}  // namespace troupe::solver::detail
