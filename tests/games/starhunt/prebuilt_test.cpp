#include <algorithm>
#include <set>

#include <doctest/doctest.h>

#include "agents/scout/scout.hpp"
#include "games/generators/level_text.hpp"
#include "games/generators/measures.hpp"
#include "games/starhunt/game.hpp"

namespace troupe::starhunt {
namespace {

/// The pre-built level. A door is a gap of one tile in a wall, and a room is what walls and doors close in.
struct Prebuilt {
    using Code = generators::Code;
    using Zone = generators::Zone;

    Prebuilt() {
        const std::vector<int> outside = steps_from(game.start().player, [&](Tile tile) { return !is_bound(tile); });
        std::vector<bool> placed(outside.size());
        for (Tile tile = 0; tile < std::ssize(outside); ++tile) {
            if (map.zones[tile] != Zone::dungeon || outside[tile] >= 0 || placed[tile]) continue;
            if (is_door(tile) && std::ranges::any_of(sides, [&](int side) { return outside[tile + side] >= 0; })) {
                entrances.push_back(tile);
            }
            if (is_bound(tile)) continue;
            const std::vector<int> inside = steps_from(tile, [&](Tile each) { return !is_bound(each); });
            rooms.emplace_back();
            for (Tile each = 0; each < std::ssize(inside); ++each) {
                if (inside[each] < 0) continue;
                rooms.back().insert(each);
                placed[each] = true;
            }
        }
    }

    [[nodiscard]] bool is_wall(Tile tile) const { return map.codes[tile] == Code::wall; }
    [[nodiscard]] bool is_door(Tile tile) const {
        return map.zones[tile] == Zone::dungeon && !is_wall(tile) &&
               ((is_wall(tile - 1) && is_wall(tile + 1)) || (is_wall(tile - map.width) && is_wall(tile + map.width)));
    }
    [[nodiscard]] bool is_bound(Tile tile) const { return is_wall(tile) || is_door(tile); }

    /// By tile; -1 where there is no way.
    [[nodiscard]] std::vector<int> steps_from(Tile start, auto may_enter) const {
        std::vector<int> steps(map.codes.size(), -1);
        steps[start] = 0;
        std::vector<Tile> queue{start};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const int side : sides) {
                const Tile tile = queue[next] + side;
                if (steps[tile] >= 0 || !may_enter(tile)) continue;
                steps[tile] = steps[queue[next]] + 1;
                queue.push_back(tile);
            }
        }
        return steps;
    }

    /// A shortest way from an entrance to the dungeon's star that stays inside, and meets no blade.
    [[nodiscard]] std::vector<Tile> route_from(Tile entrance) const {
        const std::vector<int> steps = steps_from(game.stars()[1], [&](Tile tile) {
            const bool is_other_entrance = tile != entrance && std::ranges::count(entrances, tile) > 0;
            return !blocks(map.codes[tile]) && map.codes[tile] != Code::blade && !is_other_entrance;
        });
        REQUIRE(steps[entrance] > 0);
        std::vector<Tile> route{entrance};
        for (Tile at = entrance; steps[at] > 0; route.push_back(at)) {
            at += *std::ranges::find_if(sides, [&](int side) { return steps[at + side] == steps[at] - 1; });
        }
        return route;
    }

    [[nodiscard]] Tile main_entrance() const {
        return std::ranges::max(entrances, {}, [&](Tile entrance) { return route_from(entrance).size(); });
    }

    /// 4 for any rectangle, 6 for any L, and so on.
    [[nodiscard]] int corners_of(const std::set<Tile>& room) const {
        int corners = 0;
        for (Tile tile = *room.begin(); tile <= *room.rbegin() + map.width + 1; ++tile) {
            const auto inside = room.count(tile) + room.count(tile - 1) + room.count(tile - map.width) +
                                room.count(tile - map.width - 1);
            corners += static_cast<int>(inside % 2);
        }
        return corners;
    }

    generators::TileMap map = generators::read_level_text(find_sources("starhunt", "0", {}).level);
    Game game{map};
    std::array<int, 4> sides{-map.width, 1, map.width, -1};
    std::vector<std::set<Tile>> rooms;
    std::vector<Tile> entrances;
};

TEST_CASE_FIXTURE(Prebuilt, "the pre-built level is of full size, with two stars, and 12 enemies far from the start") {
    CHECK(map.width == 128);
    CHECK(map.height == 80);
    REQUIRE(game.stars().size() == 2);
    CHECK(map.zones[game.stars()[1]] == Zone::dungeon);
    CHECK(generators::shortest_tour(map).has_value());
    CHECK(game.start().enemies.size() == 12);
    const auto steps = steps_from(game.start().player, [&](Tile tile) { return !blocks(map.codes[tile]); });
    for (const Enemy& enemy : game.start().enemies) {
        CHECK(steps[enemy.tile] >= 12);
        CHECK(map.zones[enemy.tile] != Zone::maze);
    }
}

TEST_CASE_FIXTURE(Prebuilt, "its maze has 11 by 11 cells, and two entrances a side") {
    constexpr int kSide = 2 * 11 + 1;
    CHECK(std::ranges::count(map.zones, Zone::maze) == kSide * kSide);
    for (int direction = 0; direction < 4; ++direction) {
        int gaps = 0;
        for (int along = -kSide / 2; along <= kSide / 2; ++along) {
            gaps +=
                is_wall(game.stars()[0] + kSide / 2 * sides[direction] + along * sides[(direction + 1) % 4]) ? 0 : 1;
        }
        CHECK(gaps == 2);
    }
}

TEST_CASE_FIXTURE(Prebuilt, "its dungeon has a long main route through varied rooms, and short ways in at the sides") {
    CHECK(rooms.size() == 10);
    std::set<int> shapes;
    for (const auto& room : rooms) shapes.insert(corners_of(room));
    CHECK(shapes.size() >= 4);

    const std::vector<Tile> main = route_from(main_entrance());
    const auto crossed = std::ranges::count_if(rooms, [&](const std::set<Tile>& room) {
        return std::ranges::any_of(main, [&](Tile tile) { return room.contains(tile); });
    });
    CHECK(10 * crossed >= 7 * std::ssize(rooms));
    CHECK(std::ranges::count_if(entrances,
                                [&](Tile side) { return 10 * route_from(side).size() <= 6 * main.size(); }) >= 2);
}

TEST_CASE_FIXTURE(Prebuilt, "on its first play the plain scout takes the main entrance, and no other, to the star") {
    const Tile main = main_entrance();
    for (Seed seed = 0; seed < 10; ++seed) {
        CAPTURE(seed);
        const scout::Play play = scout::play(game, {}, seed);
        CHECK(play.finished);
        std::vector<Tile> taken;
        std::copy_if(play.visited.begin(), std::ranges::find(play.visited, game.stars()[1]), std::back_inserter(taken),
                     [&](Tile tile) { return std::ranges::count(entrances, tile) > 0; });
        CHECK(taken == std::vector<Tile>{main});
    }
}

}  // namespace
}  // namespace troupe::starhunt
