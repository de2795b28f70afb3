#include "tests/games/generators/level_checks.hpp"

namespace troupe::generators::test {

TEST_CASE("a level is read as people save it") {
    const std::string clean = "#~^#\nA.,*\n#xe#\n";
    CHECK(level_text(read_level_text({"level", clean})) == clean);
    CHECK(level_text(read_level_text({"level", "\xEF\xBB\xBF\r\n  #~^# \r\n\r\n\ta.,*\t\r\n#XE#"})) == clean);
}

TEST_CASE("a bad level is refused with its line") {
    const auto refused = [](const std::string& text, const std::string& words) {
        check_refused([&] { return read_level_text({"level", text}); }, words);
    };
    refused("###\n\n#w#\n", "level:3: 'w' in column 2 is not a tile");
    refused("###\n##\n", "level:2: the row has 2 tiles, but the first has 3");
    refused(" \n", "no tiles");
    refused(std::string(991, '#'), "limit of 990");
    refused("#\xFF", "UTF-8");
}

TEST_CASE("a dungeon's zone is the bounding box of its rooms") {
    const Generated level = generate(starhunt_with({"dungeon.rooms=25"}), 1);
    CHECK(std::ranges::count(level.map.zones, Zone::dungeon) == 51 * 51);
    CHECK(level.map.zones[level.map.tile(71, 6)] == Zone::dungeon);
    CHECK(level.map.zones[level.map.tile(121, 56)] == Zone::dungeon);
}

TEST_CASE("a chamber in solid wall is no maze") {
    Canvas canvas(21, 21);
    canvas.fill({0, 0, 21, 21}, Code::wall);
    canvas.fill(Rect::around(10, 10, 2), Code::floor);
    canvas.place_star(10, 10);
    CHECK(std::ranges::count(find_zones(canvas.map()), Zone::maze) == 0);
}

}  // namespace troupe::generators::test
