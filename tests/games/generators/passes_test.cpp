#include <map>

#include "games/generators/detail/automaton.hpp"
#include "games/generators/detail/noise.hpp"
#include "games/generators/detail/walk.hpp"
#include "games/generators/passes/rooms.hpp"
#include "tests/games/generators/level_checks.hpp"

namespace troupe::generators::test {
namespace {

/// The automaton as its rules are stated: every sweep visits every cell.
std::vector<int> swept_tree(int side, int first, int limit, const detail::Growth& chances, Random& random) {
    enum State { disconnected, growing, inviting, connected };
    std::vector<State> states(static_cast<std::size_t>(side) * side);
    std::vector<int> parents(states.size(), detail::kUnconnected);
    std::vector<int> invited(states.size());
    states[first] = growing;
    parents[first] = first;
    for (int count = 1; count < limit;) {
        const std::vector<State> before = states;
        const bool is_idle = std::ranges::count(before, growing) + std::ranges::count(before, inviting) == 0;
        for (int cell = 0; cell < side * side && count < limit; ++cell) {
            std::vector<int> free;
            detail::for_neighbours({side, side}, cell, [&](int next) {
                if (states[next] == disconnected) free.push_back(next);
            });
            if (before[cell] == growing) {
                states[cell] = free.empty() ? connected : inviting;
                if (free.empty()) continue;
                const int ahead = cell + (cell - parents[cell]);
                const bool straight = std::ranges::count(free, ahead) != 0 && random.uniform() < chances.straight;
                invited[cell] = straight ? ahead : free[random.below(free.size())];
            } else if (before[cell] == inviting) {
                states[cell] = growing;
                if (states[invited[cell]] != disconnected) continue;
                states[invited[cell]] = growing;
                parents[invited[cell]] = cell;
                ++count;
                if (random.uniform() >= chances.branch) states[cell] = connected;
            } else if (before[cell] == connected && is_idle && !free.empty() && random.uniform() < chances.revive) {
                states[cell] = growing;
            }
        }
    }
    return parents;
}

TileMap without_enemies(TileMap map) {
    std::ranges::replace(map.codes, Code::enemy, Code::floor);
    return map;
}

}  // namespace

TEST_CASE("the noise gives its worked figures") {
    CHECK(detail::fade(0.3) == doctest::Approx(0.16308).epsilon(1e-9));
    CHECK(detail::noise_value({0, 2, 4, 6}, 0.3, 0.6) == doctest::Approx(0.488625).epsilon(5e-7));
    for (unsigned k = 0; k < 8; ++k) CHECK(detail::noise_value({k, 1, 2, 3}, 0, 0) == 0.5);
}

TEST_CASE("the overworld is about 5% deep water, 17% shallows, 69% land and 8% rock") {
    const Recipe recipe = recipe_from(R"({"width": 500, "height": 500, "passes": [{"pass": "overworld"}]})");
    const TileMap map = generate(recipe, 1).map;
    for (const auto& [code, percent] :
         std::map<Code, int>{{Code::deep, 5}, {Code::shallow, 17}, {Code::floor, 69}, {Code::rock, 8}}) {
        CHECK(std::abs(count_of(map, code) / 2500.0 - percent) < 1.5);
    }
}

TEST_CASE("the automaton grows the tree that full sweeps would") {
    Random choices(1);
    for (Seed seed = 0; seed < 60; ++seed) {
        const int side = 1 + static_cast<int>(choices.below(9));
        const int first = static_cast<int>(choices.below(side * side));
        const int limit = seed % 2 == 0 ? side * side : 1 + static_cast<int>(choices.below(side * side));
        const detail::Growth chances{choices.uniform(), choices.uniform() * choices.uniform(),
                                     0.05 + choices.uniform() / 2};
        Random ours(seed);
        Random theirs(seed);
        CHECK(detail::grow_tree(side, first, limit, chances, ours) == swept_tree(side, first, limit, chances, theirs));
    }
}

TEST_CASE("the automaton ends even if chance never revives a cell") {
    Random random(1);
    CHECK(std::ranges::count(detail::grow_tree(5, 12, 25, {1, 0, 0}, random), detail::kUnconnected) == 0);
}

TEST_CASE("a maze is a tree of 1249 connected tiles, with a room and two entrances a side") {
    const Recipe recipe = recipe_from(R"({"passes": [{"pass": "maze"}]})");
    const TileMap map = generate(recipe, 3).map;
    const std::vector<int> steps = detail::steps_from(map, map.tile(31, 31));
    CHECK(code_at(map, 31, 31) == Code::star);

    // The pass draws its first cell, and then the tree.
    Random random(pass_seeds(recipe, 3).front());
    const int first = static_cast<int>(random.below(625));
    const std::vector<int> parents = detail::grow_tree(25, first, 625, {0.7, 0.05, 0.05}, random);
    TileMap tree{51, 51, std::vector(std::size_t{51} * 51, Code::wall)};
    const auto tile_of = [&](int cell) { return tree.tile(2 * (cell % 25) + 1, 2 * (cell / 25) + 1); };
    for (int cell = 0; cell < 625; ++cell) {
        tree.codes[tile_of(cell)] = tree.codes[(tile_of(cell) + tile_of(parents[cell])) / 2] = Code::floor;
    }
    CHECK(count_of(tree, Code::floor) == 1249);
    CHECK(std::ranges::count(detail::steps_from(tree, tile_of(0)), detail::kUnreached) == 51 * 51 - 1249);

    int different = 0;
    std::map<int, int> entrances;
    for (int y = 0; y < 51; ++y) {
        for (int x = 0; x < 51; ++x) {
            const bool is_open = steps[map.tile(6 + x, 6 + y)] != detail::kUnreached;
            if (detail::on_rim(tree, x, y)) {
                if (is_open) ++entrances[y == 0 ? 0 : x == 50 ? 1 : y == 50 ? 2 : 3];
            } else if (is_open != (code_at(tree, x, y) == Code::floor || Rect::around(25, 25, 2).contains(x, y))) {
                ++different;
            }
        }
    }
    CHECK(different == 0);
    CHECK(entrances == std::map<int, int>{{0, 2}, {1, 2}, {2, 2}, {3, 2}});
}

TEST_CASE("the ready-made interiors have their walls and blades, and all but block can hold the star") {
    const std::map<std::string, std::pair<int, int>> expected{{"empty", {0, 0}},    {"pillars", {4, 0}},
                                                              {"blades", {0, 4}},   {"cross", {16, 0}},
                                                              {"gauntlet", {0, 4}}, {"block", {9, 0}}};
    std::map<std::string, std::pair<int, int>> found;
    for (const Template& interior : ready_made_interiors()) {
        check_interior(interior);
        CHECK(can_hold_star(interior) == (interior.name != "block"));
        for (const std::string& row : interior.rows) {
            found[interior.name].first += static_cast<int>(std::ranges::count(row, '#'));
            found[interior.name].second += static_cast<int>(std::ranges::count(row, 'x'));
        }
    }
    CHECK(found == expected);
}

TEST_CASE("a dungeon has its rooms on slots, and the star's room is never a block") {
    const Recipe recipe = starhunt_with({"dungeon.weight.block=20"});
    for (Seed seed = 0; seed < 20; ++seed) {
        const auto [map, repaired, rooms] = generate(recipe, seed);
        CHECK(rooms.size() == 12);
        CHECK(code_at(map, 96, 31) == Code::star);
        CHECK(code_at(map, 64, 70) == Code::start);
        for (const Room& room : rooms) {
            CHECK((room.area.x % 10 == 1 && room.area.y % 10 == 6 && room.area.width == 11));
            CHECK_FALSE((room.area.contains(96, 31) && room.interior == "block"));
        }
    }
}

TEST_CASE("templates are picked by weight, and evenly if all weigh nothing") {
    Random random(1);
    const auto counts = [&](const std::vector<Template>& templates) {
        std::map<std::string, int> picked;
        for (int i = 0; i < 4000; ++i) ++picked[pick_template(templates, random).name];
        return picked;
    };
    auto picked = counts({{"a", {}, 0}, {"b", {}, 3}, {"c", {}, 1}, {"d", {}, 0}});
    CHECK(picked.size() == 2);
    CHECK(std::abs(picked["b"] - 3000) < 100);
    picked = counts({{"a", {}, 0}, {"b", {}, 0}});
    CHECK(std::abs(picked["b"] - 2000) < 100);
}

TEST_CASE("repair opens one door of a sealed dungeon, unless it is switched off") {
    Recipe recipe = starhunt_with({"dungeon.extra_doors=0", "overworld.deep=0", "overworld.rock=1"});
    const Generated level = generate(recipe, 1);
    CHECK(level.repaired == 1);
    CHECK(broken_promise(level.map) == "");
    std::ptrdiff_t ways_in = 0;
    for (const Room& room : level.rooms) ways_in += std::ranges::count(room.doors, Door::kOutside, &Door::leads_to);
    CHECK(ways_in == 1);

    set_parameter(recipe, "repair.enabled=false");
    CHECK(generate(recipe, 1).repaired == 0);
    CHECK(broken_promise(generate(recipe, 1).map) == "a star is out of reach");
}

TEST_CASE("a seed gives the same map everywhere") {
    Seed hash = 0;
    for (Seed seed = 0; seed < 10; ++seed) {
        for (const char letter : level_text(generate(starhunt_with(), seed).map)) hash = derive(hash, letter);
    }
    CHECK(hash == 13607873188299932860U);
}

TEST_CASE("changing, adding or removing a pass leaves the others' work alone") {
    for (Seed seed = 0; seed < 10; ++seed) {
        const TileMap usual = generate(starhunt_with(), seed).map;
        const TileMap crowded = generate(starhunt_with({"enemies.count=80"}), seed).map;
        CHECK(count_of(crowded, Code::enemy) == 80);
        CHECK(without_enemies(crowded) == without_enemies(usual));
    }
    const auto dungeon_of = [](const char* json) { return generate(recipe_from(json), 1).rooms; };
    CHECK(dungeon_of(R"({"passes": [{"pass": "dungeon"}]})") ==
          dungeon_of(R"({"passes": [{"pass": "maze"}, {"pass": "dungeon"}]})"));

    std::vector<Seed> seeds = pass_seeds(starhunt_with(), 1);
    const TileMap before = generate(starhunt_with(), seeds).map;
    ++seeds.back();
    CHECK(generate(starhunt_with(), seeds).map != before);
    CHECK(without_enemies(generate(starhunt_with(), seeds).map) == without_enemies(before));
}

TEST_CASE("a larger map takes a larger maze and dungeon") {
    const Generated level = generate(
        starhunt_with({"width=300", "height=200", "maze.cells=61", "maze.x=70", "maze.y=100", "dungeon.slots=11",
                       "dungeon.rooms=80", "dungeon.x=220", "dungeon.y=100", "start.x=150", "start.y=190"}),
        1);
    CHECK(broken_promise(level.map) == "");
    CHECK(level.rooms.size() == 80);
    CHECK(std::ranges::count(level.map.zones, Zone::maze) == 123 * 123);
}

TEST_CASE("impossible parameters are refused with the cause and what to try") {
    const auto refused = [](std::initializer_list<std::string_view> settings, const std::string& words) {
        check_refused([&] { return generate(starhunt_with(settings), 1); }, words);
    };
    refused({"maze.cells=10"}, "maze.cells must be an odd number from 5");
    refused({"maze.revive=0"}, "maze.revive must be a number from 0.001");
    refused({"enemies.count=2.5"}, "must be a whole number");
    refused({"maze.cell=11"}, "did you mean 'maze.cells'");
    refused({"maze.cells"}, "write NAME=NUMBER");
    refused({"maze.cells=31"}, "starhunt: maze: a maze of 31 cells a side needs x -1 to 63");
    refused({"maze.cells=5", "maze.entrances=6"}, "lower entrances");
    refused({"dungeon.rooms=26"}, "raise slots");
    refused({"dungeon.x=50"}, "dungeon: it draws over the star at (31, 31)");
    refused({"start.x=31", "start.y=31"}, "start: it draws over the star");
    refused({"height=60"}, "the start's clearing needs");
    refused({"overworld.rock=0.3"}, "raise rock");
    refused({"enemies.count=9000"}, "lower enemies.count");
    refused({"dungeon.weight.empty=0", "dungeon.weight.pillars=0", "dungeon.weight.blades=0", "dungeon.weight.cross=0",
             "dungeon.weight.gauntlet=0"},
            "no template in use can hold the star");
}

}  // namespace troupe::generators::test
