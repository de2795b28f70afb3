#pragma once

#include "agents/solver/detail/chart.hpp"

namespace troupe::solver::detail {

struct SoftLockSearch {
    std::optional<SoftLock> quickest;
    bool is_thorough = true;  ///< every state that the charts show to be lost has been tried
};

/// Looks among the states that the settled charts prove lost for one in which the avatar can live on.
/// `workshop` is the real game's, and `eased` may be null.
[[nodiscard]] SoftLockSearch find_soft_lock(Workshop& workshop, const Chart& real, const Chart* eased,
                                            std::uint64_t steps);

/// The same if the level cannot be won, so that the start is the only state to try.
[[nodiscard]] std::optional<SoftLock> soft_lock_at_start(Workshop& workshop);

}  // namespace troupe::solver::detail
