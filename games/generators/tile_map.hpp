#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/game.hpp"

/// Levels for star hunt, made by ordered passes over one map.
namespace troupe::generators {

/// What a tile holds, as its character in a level's text. The last four stand on floor.
enum class Code : char {
    floor = '.',
    shallow = ',',
    deep = '~',
    rock = '^',
    wall = '#',
    blade = 'x',
    star = '*',
    enemy = 'e',
    start = 'A',
};

[[nodiscard]] constexpr bool blocks(Code code) {
    return code == Code::deep || code == Code::rock || code == Code::wall;
}

enum class Zone : std::uint8_t { overworld, maze, dungeon };

/// x runs right and y down. A Tile is y × width + x.
struct TileMap {
    int width = 0;
    int height = 0;
    std::vector<Code> codes;  ///< by tile
    std::vector<Zone> zones;  ///< by tile

    [[nodiscard]] bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    [[nodiscard]] Tile tile(int x, int y) const { return y * width + x; }

    friend bool operator==(const TileMap&, const TileMap&) = default;
};

}  // namespace troupe::generators
