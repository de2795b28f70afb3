#include "games/generators/measures.hpp"

#include <map>

#include "tests/games/generators/level_checks.hpp"

namespace troupe::generators::test {
namespace {

std::map<std::string, double> measures_by_name(const Generated& level) {
    std::map<std::string, double> values;
    for (const auto& [name, value] : measure(level)) values[name] = value;
    return values;
}

}  // namespace

TEST_CASE("the tour takes the better order, and goes round blades") {
    const TileMap map = read_level_text({"level",
                                         "*....Ax*.........ee\n"
                                         "#####...###########\n"});
    // Four steps to the east star and nine back, not five and nine.
    CHECK(shortest_tour(map) == std::vector<Tile>{24, 25, 26, 7, 26, 25, 24, 5, 4, 3, 2, 1, 0});
    CHECK(measures_by_name({map})["tour"] == 13);
    CHECK(measures_by_name({map})["blocked_share"] == 16.0 / 38);
    CHECK_FALSE(shortest_tour(read_level_text({"level", "*Ax*"})));
    CHECK(measures_by_name({read_level_text({"level", "*Ax*"})})["solvable"] == 0);
}

TEST_CASE("enemies are near the tour up to 8 steps, blades or not") {
    auto values = measures_by_name({read_level_text({"level", "A*x......ee"})});
    CHECK(values["enemies"] == 2);
    CHECK(values["enemies_near_tour"] == 1);
}

TEST_CASE("a maze is measured by its way in and its dead ends") {
    auto values = measures_by_name({read_level_text({"level", R"(
        A............
        .#.#########.
        .#...#.....#.
        .#.#.#####.#.
        .#.#.....#.#.
        .#.#.....#.#.
        .#.#..*....#.
        .###.....###.
        .#.#.......#.
        .#.#.#######.
        .#.........#.
        .###########.
        .............)"})});
    CHECK(values["maze_way"] == 10);
    CHECK(values["maze_dead_ends"] == 5);
}

TEST_CASE("a dungeon is measured by its templates, loops and dead ends") {
    const auto of = [](std::initializer_list<std::string_view> settings) {
        return measures_by_name(generate(starhunt_with(settings), 1));
    };
    auto open = of({"dungeon.rooms=25", "dungeon.extra_doors=1"});
    CHECK(open["loops"] == 16);
    CHECK(open["dead_end_rooms"] == 0);
    CHECK(open["rooms_on_way"] >= 3.0 / 25);
    CHECK(open["rooms_on_way"] <= 5.0 / 25);
    auto pair = of({"dungeon.rooms=2", "dungeon.extra_doors=0", "dungeon.weight.empty=1000000"});
    CHECK(pair["loops"] == 0);
    CHECK(pair["dead_end_rooms"] == 1);
    CHECK(pair["templates"] == 1);
    CHECK(pair.size() == measure({}).size());
}

TEST_CASE("the usual tour is about 227 steps") {
    const Recipe recipe = starhunt_with();
    std::vector<std::size_t> tours;
    for (Seed seed = 0; seed < 300; ++seed) tours.push_back(shortest_tour(generate(recipe, seed).map).value().size());
    std::ranges::sort(tours);
    CHECK(tours[150] > 210);
    CHECK(tours[150] < 245);
}

}  // namespace troupe::generators::test
