#pragma once

#include <optional>
#include <vector>

#include "experiments/studies/replay.hpp"
#include "experiments/studies/replay_arms.hpp"
#include "experiments/studies/replay_band.hpp"

namespace troupe::replay_study {

/// Sums up what was played, beside the people's times, and judges the findings.
[[nodiscard]] ReplayStudyResult write_up(Seed seed, Seed resampling, const std::vector<Sitting>& sittings,
                                         const std::optional<BandTrial>& band);

}  // namespace troupe::replay_study
