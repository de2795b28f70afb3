#include "games/generators/level_text.hpp"

#include "games/generators/detail/grid_text.hpp"

namespace troupe::generators {

std::string level_text(const TileMap& map) {
    std::string text;
    text.reserve(map.codes.size() + map.height);
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) text += static_cast<char>(map.codes[map.tile(x, y)]);
        text += '\n';
    }
    return text;
}

TileMap read_level_text(const Source& source) {
    const std::vector<std::string> rows = detail::read_grid(source, detail::kLevelLetters);
    TileMap map{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    for (const std::string& row : rows) {
        for (const char letter : row) map.codes.push_back(static_cast<Code>(letter));
    }
    map.zones = find_zones(map);
    return map;
}

}  // namespace troupe::generators
