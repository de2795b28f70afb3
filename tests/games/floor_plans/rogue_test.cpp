#include <cstdlib>
#include <set>

#include "tests/games/floor_plans/support.hpp"

namespace troupe::generators::testing {

TEST_CASE("Rogue has a room in each of 3 x 3 cells, links neighbours, adds 0 to 2 links, and omits 15%") {
    const Recipe recipe = open_recipe("rogue");
    std::set<int> loops;
    int omitted = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        const Generated level = generate(recipe, seed);
        REQUIRE(level.rooms.size() == 9);
        loops.insert(loops_in(level));
        for (int cell = 0; cell < 9; ++cell) {
            const auto& [area, interior, doors] = level.rooms[cell];
            const Rect space{1 + cell % 3 * 26, 1 + cell / 3 * 16, 26, 16};
            CHECK(space.contains(area.x, area.y));
            CHECK(space.contains(area.x + area.width - 1, area.y + area.height - 1));
            omitted += interior == "junction" ? 1 : 0;
            std::set<int> linked;
            for (const Door& door : doors) {
                CHECK(std::abs(door.leads_to % 3 - cell % 3) + std::abs(door.leads_to / 3 - cell / 3) == 1);
                CHECK(linked.insert(door.leads_to).second);
            }
        }
    }
    CHECK(loops == std::set{0, 1, 2});
    CHECK(std::abs(omitted - 270) < 50);  // of 1,800, with a standard deviation of 15
}

TEST_CASE("Rogue's smallest cells, most blades and fewest rooms still give a level") {
    for (const char* omit : {"rogue.omit=0", "rogue.omit=1"}) {
        const Recipe recipe = changed("rogue", {"rogue.columns=11", "rogue.rows=6", "rogue.extra_links=1000", omit,
                                                "rogue.blades=1", "repair.enabled=false"});
        for (Seed seed = 0; seed < 20; ++seed) CHECK(can_be_finished(level_text(generate(recipe, seed).map)));
    }
    check_no_level(changed("rogue", {"rogue.columns=12"}), {"at least 84 x 21 tiles", "fewer columns"});
}

}  // namespace troupe::generators::testing
