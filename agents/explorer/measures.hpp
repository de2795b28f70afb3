#pragma once

#include <string>
#include <vector>

#include "agents/explorer/explorer.hpp"
#include "agents/explorer/ground.hpp"

namespace troupe::explorer {

/// - coverage, inspection: the percent of regions entered, and of objects visited
/// - novelty, novelty_spread: its total, and its population SD over the regions entered
/// - t90: the seconds taken to enter nine tenths of the regions that were entered
/// - mean_coverage: the average of coverage over time, in percent
/// - seen: the percent of objects seen
/// - height, light: means along the path
/// - distance: the length of the path
[[nodiscard]] const std::vector<std::string>& statistic_names();

/// The statistics of a trail that was left on this ground, in the order of their names.
[[nodiscard]] std::vector<double> measure(const Ground& ground, const Trail& trail);

}  // namespace troupe::explorer
