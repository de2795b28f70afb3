#pragma once

#include <span>
#include <string>
#include <string_view>

#include "arena/footage.hpp"

namespace troupe::report {

/// The mean visits a game to each tile, on the level as it starts. The scale is logarithmic, and ends at `most` or at
/// the map's own highest value, whichever is more; so maps can share one.
[[nodiscard]] std::string heat_svg(std::string_view title, const Scene& scene, std::span<const double> visits,
                                   double most = 0);

}  // namespace troupe::report
