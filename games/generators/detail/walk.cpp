#include "games/generators/detail/walk.hpp"

#include <fmt/core.h>

namespace troupe::generators::detail {

std::vector<Tile> tiles_with(const TileMap& map, Code code) {
    std::vector<Tile> tiles;
    for (Tile tile = 0; tile < std::ssize(map.codes); ++tile) {
        if (map.codes[tile] == code) tiles.push_back(tile);
    }
    return tiles;
}

std::string place_of(const TileMap& map, Tile tile) {
    return fmt::format("({}, {})", tile % map.width, tile / map.width);
}

std::vector<int> steps_from(const TileMap& map, std::span<const Tile> sources, Blades blades, int farthest) {
    std::vector<int> steps(map.codes.size(), kUnreached);
    std::vector<Tile> queue(sources.begin(), sources.end());
    queue.reserve(map.codes.size());
    for (const Tile source : sources) steps[source] = 0;
    for (std::size_t head = 0; head < queue.size() && steps[queue[head]] < farthest; ++head) {
        const Tile here = queue[head];
        for_neighbours(map, here, [&](Tile next) {
            if (steps[next] != kUnreached) return;
            if (blades == Blades::crossed ? blocks(map.codes[next]) : !is_safe(map.codes[next])) return;
            steps[next] = steps[here] + 1;
            queue.push_back(next);
        });
    }
    return steps;
}

std::vector<Tile> way_back(const TileMap& map, const std::vector<int>& steps, Tile from) {
    std::vector<Tile> way;
    for (Tile here = from; steps[here] > 0; way.push_back(here)) {
        for_neighbours(map, here, [&](Tile next) {
            if (steps[next] < steps[here]) here = next;
        });
    }
    return way;
}

}  // namespace troupe::generators::detail
