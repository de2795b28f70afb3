#include "core/role.hpp"

namespace troupe {

Tile tile_of(const Figure& figure, const GameInfo& info) {
    const std::int64_t x = std::int64_t{figure.x} + info.tile_size / 2;
    const std::int64_t y = std::int64_t{figure.y} + info.tile_size / 2;
    if (x < 0 || y < 0 || x / info.tile_size >= info.width || y / info.tile_size >= info.height) return kNoTile;
    return static_cast<Tile>(y / info.tile_size * info.width + x / info.tile_size);
}

std::vector<Role> guess_roles(const GameInfo& info, std::span<const Figure> start, Tile avatar) {
    struct Places {
        int all = 0;
        int open = 0;
        int with_avatar = 0;
    };
    std::vector<Places> places(info.types.size());
    for (const Figure& figure : start) {
        const Tile tile = tile_of(figure, info);
        Places& own = places.at(figure.type);
        ++own.all;
        own.open += tile != kNoTile && info.navigable[tile] ? 1 : 0;
        own.with_avatar += tile == avatar ? 1 : 0;
    }
    const auto role = [](const TypeInfo& type, const Places& own) {
        if (type.enemy) return Role::enemy;
        if (type.item) return Role::item;
        if (own.all > 0 && own.open == 0) return Role::wall;
        if (type.discoverable || own.all == 0) return Role::other;
        return own.all == 1 && own.with_avatar == 1 ? Role::avatar : Role::floor;
    };
    std::vector<Role> roles;
    for (std::size_t type = 0; type < places.size(); ++type) roles.push_back(role(info.types[type], places[type]));
    return roles;
}

}  // namespace troupe
