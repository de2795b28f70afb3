#pragma once

#include <optional>
#include <vector>

#include "studies/replay/arms.hpp"
#include "studies/replay/band.hpp"
#include "studies/replay/study.hpp"

namespace troupe::replay_study {

/// Sums up what was played, beside the people's times, and judges the findings.
[[nodiscard]] WriteUp write_up(Seed seed, Seed resampling, const std::vector<Sitting>& sittings,
                               const std::optional<BandTrial>& band);

}  // namespace troupe::replay_study
