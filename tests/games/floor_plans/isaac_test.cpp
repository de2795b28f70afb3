#include <cstdlib>
#include <map>

#include "tests/games/floor_plans/support.hpp"

namespace troupe::generators::testing {
namespace {

bool rooms_touch(const Room& a, const Room& b) {
    return std::abs(a.area.x - b.area.x) + std::abs(a.area.y - b.area.y) == 10;
}

/// By room, leaving out the secret one, which is last.
std::vector<int> isaac_depths(const Generated& level, int rooms) {
    std::vector<int> depths(rooms, rooms);
    depths[0] = 0;
    for (int round = 0; round < rooms; ++round) {
        for (int room = 0; room < rooms; ++room) {
            for (const Door& door : level.rooms[room].doors) {
                if (door.leads_to < rooms) depths[room] = std::min(depths[room], depths[door.leads_to] + 1);
            }
        }
    }
    return depths;
}

int blades_in(const Generated& level, const Rect& area) {
    int blades = 0;
    for (int y = area.y; y < area.y + area.height; ++y) {
        const auto row = level.map.codes.begin() + level.map.tile(area.x, y);
        blades += static_cast<int>(std::count(row, row + area.width, Code::blade));
    }
    return blades;
}

}  // namespace

TEST_CASE("Isaac grows a tree from the centre, whose dead ends are boss, item and shop, the boss farthest away") {
    for (const char* apart : {"isaac.apart=true", "isaac.apart=false"}) {
        const Recipe recipe = changed("isaac", {apart, "isaac.rooms=12"});
        for (Seed seed = 0; seed < 50; ++seed) {
            const Generated level = generate(recipe, seed);
            REQUIRE(level.rooms.size() == 13);
            CHECK(level.map.codes[level.map.tile(46, 46)] == Code::start);
            CHECK(loops_in(level) == std::ssize(level.rooms.back().doors) - 1);
            const std::vector<int> depths = isaac_depths(level, 12);
            const int deepest = std::ranges::max(depths);
            std::map<std::string, int> special;
            for (int number = 1; number < 12; ++number) {
                const auto& [area, interior, doors] = level.rooms[number];
                if (interior == "boss" || interior == "item" || interior == "shop") {
                    ++special[interior];
                    CHECK(doors.size() == 1);
                    CHECK((level.map.codes[level.map.tile(area.x + 5, area.y + 5)] == Code::star) ==
                          (interior != "shop"));
                    if (interior == "boss") CHECK(depths[number] == deepest);
                } else if (depths[number] == 1) {
                    CHECK(blades_in(level, area) == 0);
                } else if (depths[number] == deepest && deepest >= 3) {
                    CHECK(blades_in(level, area) > 4);
                }
            }
            CHECK(special == std::map<std::string, int>{{"boss", 1}, {"item", 1}, {"shop", 1}});
        }
    }
}

TEST_CASE("Isaac's secret room touches three rooms and no dead end, as far as some cell does") {
    const Recipe recipe = open_recipe("isaac");
    int could_touch_three = 0;
    int touching_three = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        std::vector<Room> rooms = generate(recipe, seed).rooms;
        const Room secret = rooms.back();
        REQUIRE(secret.interior == "secret");
        rooms.pop_back();
        for (Room& room : rooms) std::erase_if(room.doors, [](const Door& door) { return door.leads_to == 16; });
        // How many rooms a place touches, or 0 if it may not hold the secret one.
        const auto worth = [&](const Room& place) {
            int touched = 0;
            for (const Room& room : rooms) {
                const bool dead_end = room.doors.size() == 1 && room.interior != "start";
                if (room.area == place.area || (dead_end && rooms_touch(room, place))) return 0;
                touched += rooms_touch(room, place) ? 1 : 0;
            }
            return touched;
        };
        int best = 0;
        for (int cell = 0; cell < 72; ++cell)
            best = std::max(best, worth({{1 + cell % 9 * 10, 1 + cell / 9 * 10, 11, 11}}));
        if (best > 0) CHECK(worth(secret) == std::ssize(secret.doors));
        could_touch_three += best >= 3 ? 1 : 0;
        touching_three += worth(secret) >= 3 ? 1 : 0;
    }
    CHECK(touching_three > 0.9 * could_touch_three);  // 300 draws miss one cell of 72 with chance 0.015
}

TEST_CASE("Isaac gives up with the commonest cause") {
    check_no_level(changed("isaac", {"isaac.door=0"}), {"20000 tries", "died out", "higher door chance"});
    check_no_level(changed("isaac", {"isaac.door=1", "isaac.rooms=100"}), {"left the grid", "fewer rooms"});
    check_no_level(changed("isaac", {"width=60"}), {"needs 91 x 81 tiles", "fewer columns"});
}

}  // namespace troupe::generators::testing
