#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "qd/archives/archive.hpp"
#include "qd/emitters/cma_rules.hpp"

namespace troupe::qd {

struct Ranking {
    std::vector<std::size_t> order;  ///< indices into the batch, best first; on a tie, the earliest
    bool flat = false;               ///< the best and the worst are within 1e-12
};

/// Under every ranker, feasible solutions come first, and the others by rising violation.
/// It needs a batch, an admission for each solution and, if the ranker uses it, a direction as long as the measures.
[[nodiscard]] Ranking rank(Ranker ranker, std::span<const Solution> batch, std::span<const Admission> admissions,
                           std::span<const double> direction);

}  // namespace troupe::qd
