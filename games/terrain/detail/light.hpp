#pragma once

#include <vector>

#include "games/terrain/layout.hpp"

namespace troupe::terrain::detail {

/// The light at each corner under a sun 45 degrees up towards +x. Objects cast shadows; the terrain does not.
[[nodiscard]] std::vector<float> bake_light(const Layout& layout);

}  // namespace troupe::terrain::detail
