#pragma once

#include <string>
#include <string_view>

#include "games/generators/tile_map.hpp"

/// A level for the map editor Tiled, in its TMX format.
namespace troupe::report {

/// The file that every map expects beside itself.
inline constexpr std::string_view kTilesetName = "troupe-tiles.png";

[[nodiscard]] std::string tileset_png();

/// A tile layer "ground", and an object layer "things" with the blades, stars, enemies and start.
[[nodiscard]] std::string level_tmx(const generators::TileMap& map);

}  // namespace troupe::report
