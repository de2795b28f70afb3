#pragma once

#include <cstdint>
#include <vector>

#include "games/terrain/import/detail/image.hpp"
#include "games/terrain/layout.hpp"

/// An image stretched over a level, with its first row at z = 0. The level's extent is rounded up to whole cells, and
/// the image's edge fills the sliver that this adds.
namespace troupe::terrain::importing {

[[nodiscard]] int cells_across(double length);

/// At the corners of the cells, bilinearly, with `black` to `white` as the range. The image's corner pixels lie on
/// the corners of the extent, as terrain editors have them.
[[nodiscard]] std::vector<float> corner_values(const Image& image, Point extent, double black, double white);

/// For each cell, whether any pixel that overlaps it is nearer white than black: a thin wall must not vanish.
[[nodiscard]] std::vector<std::uint8_t> bright_cells(const Image& image, Point extent);

}  // namespace troupe::terrain::importing
