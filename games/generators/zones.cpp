#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "games/generators/detail/walk.hpp"
#include "games/generators/level_text.hpp"
#include "games/generators/rect.hpp"

namespace troupe::generators {
namespace {

constexpr int kSmallestMazeReach = 5;
constexpr int kFarthestRoomWall = 8;

/// Whether most of every second tile, round the square `reach` from a centre, passes `test`.
bool most_of_ring(const TileMap& map, int x, int y, int reach, auto test) {
    int passed = 0;
    for (int along = -reach; along < reach; along += 2) {
        for (const Tile tile : {map.tile(x + along, y - reach), map.tile(x + reach, y + along),
                                map.tile(x - along, y + reach), map.tile(x - reach, y - along)}) {
            passed += test(map.codes[tile]) ? 1 : 0;
        }
    }
    return passed > 2 * reach;
}

int maze_reach(const TileMap& map, int x, int y) {
    const int to_rim = std::min({x, y, map.width - 1 - x, map.height - 1 - y});
    int reach = 1;
    while (reach + 2 < to_rim && most_of_ring(map, x, y, reach + 2, [](Code code) { return code == Code::wall; }) &&
           most_of_ring(map, x, y, reach + 1, [](Code code) { return !blocks(code); })) {
        reach += 2;
    }
    return reach;
}

/// Whether a tile is the centre of a maze's room: four posts are missing there, and none from the two rings round it.
bool is_maze_room(const TileMap& map, int x, int y) {
    for (int down = -kSmallestMazeReach; down <= kSmallestMazeReach; down += 2) {
        for (int across = -kSmallestMazeReach; across <= kSmallestMazeReach; across += 2) {
            const bool in_room = std::abs(across) == 1 && std::abs(down) == 1;
            if ((map.codes[map.tile(x + across, y + down)] == Code::wall) == in_room) return false;
        }
    }
    return true;
}

void claim(const TileMap& map, const Rect& area, Zone zone, std::vector<Zone>& zones) {
    for (int y = area.y; y < area.y + area.height; ++y) {
        const auto row = zones.begin() + map.tile(area.x, y);
        std::replace(row, row + area.width, Zone::overworld, zone);
    }
}

/// The bounding box of the walls near a star and those that join them, all of which become `taken`.
Rect walls_round(const TileMap& map, Tile star, const std::vector<Zone>& zones, std::vector<std::uint8_t>& taken) {
    std::vector<Tile> pending;
    const auto take_near = [&](Tile centre, int reach) {
        const int centre_x = centre % map.width;
        const int centre_y = centre / map.width;
        for (int y = std::max(1, centre_y - reach); y <= std::min(map.height - 2, centre_y + reach); ++y) {
            for (int x = std::max(1, centre_x - reach); x <= std::min(map.width - 2, centre_x + reach); ++x) {
                const Tile tile = map.tile(x, y);
                if (map.codes[tile] != Code::wall || taken[tile] != 0 || zones[tile] == Zone::maze) continue;
                taken[tile] = 1;
                pending.push_back(tile);
            }
        }
    };
    int left = map.width;
    int top = map.height;
    int right = -1;
    int bottom = -1;
    for (take_near(star, kFarthestRoomWall); !pending.empty();) {
        const Tile wall = pending.back();
        pending.pop_back();
        left = std::min(left, wall % map.width);
        right = std::max(right, wall % map.width);
        top = std::min(top, wall / map.width);
        bottom = std::max(bottom, wall / map.width);
        take_near(wall, 2);
    }
    return {left, top, right - left + 1, bottom - top + 1};
}

}  // namespace

std::vector<Zone> find_zones(const TileMap& map) {
    std::vector<Zone> zones(map.codes.size(), Zone::overworld);
    const std::vector<Tile> stars = detail::tiles_with(map, Code::star);
    const auto claim_maze = [&](int x, int y) {
        if (zones[map.tile(x, y)] != Zone::overworld) return;
        const int reach = maze_reach(map, x, y);
        if (reach >= kSmallestMazeReach) claim(map, Rect::around(x, y, reach), Zone::maze, zones);
    };
    for (const Tile star : stars) claim_maze(star % map.width, star / map.width);
    // A designer may have put the maze's star elsewhere.
    for (int y = kSmallestMazeReach; y < map.height - kSmallestMazeReach; ++y) {
        for (int x = kSmallestMazeReach; x < map.width - kSmallestMazeReach; ++x) {
            if (zones[map.tile(x, y)] == Zone::overworld && is_maze_room(map, x, y)) claim_maze(x, y);
        }
    }
    std::vector<std::uint8_t> taken(map.codes.size());
    for (const Tile star : stars) {
        if (zones[star] != Zone::overworld) continue;
        const Rect box = walls_round(map, star, zones, taken);
        if (box.contains(star % map.width, star / map.width)) claim(map, box, Zone::dungeon, zones);
    }
    return zones;
}

}  // namespace troupe::generators
