#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/tally.hpp"

namespace troupe::qd {

/// A genome, and what its evaluation gave.
struct Solution {
    std::uint64_t id = 0;
    Genome genome;
    double objective = 0;  ///< higher is better
    std::vector<double> measures;
    double violation = 0;                    ///< if positive, how far it is from meeting its constraints
    bool measured = true;                    ///< false if it was found infeasible before it could be measured
    Tally tally;                             ///< in a noisy search, the games whose means these are
    std::vector<double> further_objectives;  ///< for an archive of Pareto fronts; higher is better

    [[nodiscard]] bool feasible() const { return violation <= 0; }

    /// Throws std::invalid_argument, which names the id, unless it has that many measures and its results are finite.
    void check(std::size_t dimensions) const;
};

}  // namespace troupe::qd
