#pragma once

#include <string>
#include <vector>

#include "games/generators/tile_map.hpp"
#include "games/source.hpp"

namespace troupe::generators {

/// The most tiles along a side of a map. Its text then stays within kMostSourceBytes.
inline constexpr int kLongestSide = 990;

/// A row a line, and nothing else.
[[nodiscard]] std::string level_text(const TileMap& map);

/// The reverse, with find_zones(). It does not count starts or stars. Throws InputError.
[[nodiscard]] TileMap read_level_text(const Source& source);

/// Zones follow from the walls and stars alone, so that a level's file plays as the generated map does.
///
/// A maze is a square centred on a star or a maze's room, at least 11 tiles wide and clear of the map's rim. It takes
/// in the rings 3, 5, 7… tiles from there for as long as most of a ring's posts (both offsets odd) are wall, and most
/// of the cells just inside it (both even) are open.
///
/// A dungeon is the bounding box of the walls within 8 tiles of any other star, and of those that join them across gaps
/// of one tile, the rim and mazes aside.
[[nodiscard]] std::vector<Zone> find_zones(const TileMap& map);

}  // namespace troupe::generators
