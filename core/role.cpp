#include "core/role.hpp"

namespace troupe {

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
