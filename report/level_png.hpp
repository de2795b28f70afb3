#pragma once

#include <string>

#include "games/generators/tile_map.hpp"

namespace troupe::report {

/// The bytes of a PNG file, in which a tile is a square of `pixels` a side.
/// Grounds differ in lightness and the things on them in shape, so no colour has to be told from another.
[[nodiscard]] std::string level_png(const generators::TileMap& map, int pixels);

/// As above, with tiles of 16 pixels, or smaller ones if the picture would pass 1,536 pixels a side.
[[nodiscard]] std::string level_png(const generators::TileMap& map);

}  // namespace troupe::report
