#pragma once

#include <cstdint>

namespace troupe::qd {

/// What CMA-ES climbs. A two-stage ranker puts new cells before improved ones, and those before the rejected.
enum class Ranker {
    improvement,            ///< the admission's value; for annealed archives, where all values have one scale
    two_stage_improvement,  ///< for elitist archives
    objective,
    direction,  ///< the measures, projected on a random direction
    two_stage_direction,
};

/// How many of a ranked batch become parents.
enum class Parents {
    better_half,
    accepted,  ///< as many as the archive accepted
};

struct CmaRules {
    Ranker ranker = Ranker::two_stage_improvement;
    Parents parents = Parents::better_half;
    bool restart_if_none_accepted = true;
    std::uint64_t restart_every = 0;  ///< batches; 0 for never
    bool separable = false;           ///< it learns a spread for each gene, but not how the genes vary together

    friend bool operator==(const CmaRules&, const CmaRules&) = default;
};

}  // namespace troupe::qd
