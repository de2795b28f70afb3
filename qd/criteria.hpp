#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "qd/solution.hpp"

namespace troupe::qd {

/// Which means judge a candidate, as indices into the evaluator's statistics.
struct Criteria {
    std::size_t fitness = 0;
    bool minimise = false;
    std::vector<std::size_t> measures;     ///< one for each dimension
    std::optional<std::size_t> violation;  ///< positive for an infeasible candidate

    /// The mean fitness, turned so that higher is better.
    [[nodiscard]] double objective_of(const Tally& tally) const;
    [[nodiscard]] std::vector<double> measures_of(const Tally& tally) const;
    /// Throws std::invalid_argument, which names the candidate, if its fitness or a measure is not finite.
    [[nodiscard]] Solution judge(std::uint64_t candidate, Genome genome, Tally tally) const;
};

}  // namespace troupe::qd
