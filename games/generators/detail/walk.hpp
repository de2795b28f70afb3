#pragma once

#include <array>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "games/generators/tile_map.hpp"

/// Finding things, and ways between them, on a map.
namespace troupe::generators::detail {

/// North, east, south, west.
inline constexpr std::array kStepX{0, 1, 0, -1};
inline constexpr std::array kStepY{-1, 0, 1, 0};

inline constexpr int kUnreached = std::numeric_limits<int>::max();

[[nodiscard]] constexpr bool is_safe(Code code) { return !blocks(code) && code != Code::blade; }

/// Calls `visit` with each orthogonal neighbour on the map, from north round to west.
void for_neighbours(const TileMap& map, Tile tile, auto&& visit) {
    const int x = tile % map.width;
    if (tile >= map.width) visit(tile - map.width);
    if (x + 1 < map.width) visit(tile + 1);
    if (tile + map.width < map.width * map.height) visit(tile + map.width);
    if (x > 0) visit(tile - 1);
}

[[nodiscard]] inline bool on_rim(const TileMap& map, int x, int y) {
    return x == 0 || y == 0 || x == map.width - 1 || y == map.height - 1;
}

[[nodiscard]] std::vector<Tile> tiles_with(const TileMap& map, Code code);

/// "(x, y)", for messages.
[[nodiscard]] std::string place_of(const TileMap& map, Tile tile);

enum class Blades : bool { avoided, crossed };

/// By tile, the fewest steps from any of `sources`; kUnreached if there is no way of at most `farthest` steps.
[[nodiscard]] std::vector<int> steps_from(const TileMap& map, std::span<const Tile> sources,
                                          Blades blades = Blades::avoided, int farthest = kUnreached);
[[nodiscard]] inline std::vector<int> steps_from(const TileMap& map, Tile source, Blades blades = Blades::avoided,
                                                 int farthest = kUnreached) {
    return steps_from(map, std::span(&source, 1), blades, farthest);
}

/// The tiles entered on a shortest way from `from`, which `steps` must reach, to the nearest source.
[[nodiscard]] std::vector<Tile> way_back(const TileMap& map, const std::vector<int>& steps, Tile from);

}  // namespace troupe::generators::detail
