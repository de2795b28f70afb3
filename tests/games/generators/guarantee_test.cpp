#include "tests/games/generators/level_checks.hpp"

namespace troupe::generators::test {
namespace {

/// The tiles within `most_steps` of the start, as one text. The rim must block.
std::string within_reach(const TileMap& map, int most_steps, bool over_blades) {
    std::string reached;
    std::vector<Code> left = map.codes;
    std::vector<std::ptrdiff_t> ring{std::ranges::find(left, Code::start) - left.begin()};
    std::vector<std::ptrdiff_t> next;
    left[ring.front()] = Code::wall;
    for (int step = 0; step < most_steps && !ring.empty(); ++step) {
        for (const std::ptrdiff_t tile : ring) {
            for (const std::ptrdiff_t beside : {tile - 1, tile + 1, tile - map.width, tile + map.width}) {
                const char letter = static_cast<char>(left[beside]);
                if (letter == '#' || letter == '~' || letter == '^' || (letter == 'x' && !over_blades)) continue;
                reached += letter;
                left[beside] = Code::wall;
                next.push_back(beside);
            }
        }
        ring.swap(next);
        next.clear();
    }
    return reached;
}

}  // namespace

std::string broken_promise(const TileMap& map) {
    if (count_of(map, Code::start) != 1) return "not one start";
    if (count_of(map, Code::star) != 2) return "not two stars";
    const std::string safe = within_reach(map, map.width * map.height, false);
    if (std::ranges::count(safe, '*') != 2) return "a star is out of reach";
    if (std::ranges::count(safe, 'e') != count_of(map, Code::enemy)) return "an enemy is out of reach";
    if (within_reach(map, 11, true).find('e') != std::string::npos) return "an enemy is too near";
    for (Tile tile = 0; tile < std::ssize(map.codes); ++tile) {
        if (map.codes[tile] == Code::enemy && map.zones[tile] == Zone::maze) return "an enemy is in the maze";
    }
    return "";
}

TEST_CASE("over 10,000 seeds both stars can be reached without a blade, and no enemy is nearer than 12 steps") {
    const Recipe recipe = starhunt_with();
    int repaired = 0;
    for (Seed seed = 0; seed < 10'000; ++seed) {
        const Generated level = generate(recipe, seed);
        CAPTURE(seed);
        REQUIRE(broken_promise(level.map) == "");
        REQUIRE(count_of(level.map, Code::enemy) == 30);
        repaired += level.repaired > 0 ? 1 : 0;
    }
    CHECK(repaired > 300);
    CHECK(repaired < 1200);
}

TEST_CASE("all over the search ranges the guarantee holds, and the maze's zone is its square, also from text") {
    Random random(1);
    for (Seed seed = 0; seed < 300; ++seed) {
        Recipe recipe = starhunt_with();
        int cells = 0;
        for (const Parameter& parameter : parameters_of(recipe)) {
            if (!parameter.is_searched()) continue;
            const double span = parameter.search_most - parameter.search_least;
            const auto steps = static_cast<std::uint32_t>(span);
            double value = parameter.search_least;
            if (parameter.kind == Parameter::Kind::real) value += span * random.uniform();
            if (parameter.kind == Parameter::Kind::whole) value += random.below(steps + 1);
            if (parameter.kind == Parameter::Kind::odd) value += random.below(steps + 2) & ~1U;
            if (parameter.name == "maze.cells") cells = static_cast<int>(value);
            set_parameter(recipe, parameter.name, value);
        }
        CAPTURE(seed);
        const TileMap map = generate(recipe, seed).map;
        REQUIRE(broken_promise(map) == "");
        REQUIRE(read_level_text({"level", level_text(map)}) == map);
        int misplaced = 0;
        for (Tile tile = 0; tile < std::ssize(map.codes); ++tile) {
            const bool in_square = Rect::around(31, 31, cells).contains(tile % map.width, tile / map.width);
            misplaced += in_square == (map.zones[tile] == Zone::maze) ? 0 : 1;
        }
        REQUIRE(misplaced == 0);
        REQUIRE(map.zones[map.tile(96, 31)] == Zone::dungeon);
    }
}

}  // namespace troupe::generators::test
