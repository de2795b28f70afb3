#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "core/statistics.hpp"
#include "experiments/search/plan.hpp"
#include "experiments/search/roster.hpp"
#include "qd/axis.hpp"

namespace troupe {

/// Whether it has a range, and a bucket size or a number of bins.
[[nodiscard]] bool is_complete(const Feature& feature);

/// The axis of a complete feature.
[[nodiscard]] qd::Axis axis_of(const Feature& feature);

/// The cells of a roster whose features are complete.
[[nodiscard]] std::shared_ptr<const qd::Partition> partition_of(const Roster& roster);

/// The elites with their cells on the grid of the features, by which even a CVT is drawn.
[[nodiscard]] std::vector<Elite> on_grid(std::vector<Elite> elites, const Roster& roster);

/// Fills in what the feature leaves open, and keeps the rest. `seen` is its statistic for each of the first
/// candidates, if any. The range has room beyond their means but stays within what the level allows, and is cut into
/// at most about 15 buckets of a round size.
[[nodiscard]] Feature completed(Feature feature, const GameInfo& level, std::span<const Summary> seen);

/// A warning for each feature whose range holds no elite.
[[nodiscard]] std::vector<std::string> missed_ranges(const Roster& roster);

}  // namespace troupe
