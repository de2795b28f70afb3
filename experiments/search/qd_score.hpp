#pragma once

#include <optional>
#include <span>

#include "experiments/search/roster.hpp"

/// A QD score adds up how much better than the worst each elite is. No elite may count against it.
namespace troupe {

[[nodiscard]] double above_worst(double fitness, double worst, bool minimise);

/// A worst for a fitness that has no known bound, from that of the least fit elite: 0 if that will serve, and otherwise
/// the next of 1, 2, 5, 10, … or their fractions beyond it. Runs that are alike thus tend to share it.
[[nodiscard]] double worst_beyond(double least_fit, bool minimise);

/// The roster's own, or for an early archive one that follows from `known` or else from its elites.
[[nodiscard]] double worst_of(const Roster& roster, std::optional<double> known);

/// What the elites would score if each were put in the cell of its true means, with its true fitness: the sum over the
/// cells of the best in each. One that has no beliefs is taken at its word.
[[nodiscard]] double expected_qd_score(std::span<const Elite> elites, const qd::Partition& cells, double worst,
                                       bool minimise);

/// How many of them truly lie in their cell, if they have a confidence.
[[nodiscard]] std::optional<double> expected_to_hold(std::span<const Elite> elites);

}  // namespace troupe
