#include <algorithm>
#include <map>

#include "games/generators/passes/spelunky_templates.hpp"
#include "tests/games/floor_plans/support.hpp"

namespace troupe::generators::testing {
namespace {

/// A letter for each room: side, corridor, drop, landing, or S for a shaft.
std::string uses_in(const Recipe& recipe, const Generated& level) {
    std::string uses;
    for (const Room& room : level.rooms) {
        const Template& piece = *std::ranges::find(recipe.passes[0].templates, room.interior, &Template::name);
        uses += std::string(".cdlS").at(static_cast<std::size_t>(spelunky::use_of(piece)));
    }
    return uses;
}

std::string with_template(const std::string& rows) {
    return R"({"width": 42, "height": 34, "passes": [{"pass": "spelunky", "templates": [{"name": "mine", "drawing": [)" +
           rows + "]}]}]}";
}

}  // namespace

TEST_CASE("spelunky: the path needs no repair, even if every chance tile blocks") {
    for (const char* walls : {"spelunky.walls=0.5", "spelunky.walls=1"}) {
        const Recipe recipe = changed("spelunky", {walls, "spelunky.blades=1", "repair.enabled=false"});
        for (Seed seed = 0; seed < 500; ++seed) {
            INFO(seed);
            const std::string text = level_text(generate(recipe, seed).map);
            REQUIRE(can_be_finished(text));
            CHECK(text.find('A') / 43 <= 8);
            CHECK(text.rfind('*') / 43 > 24);
        }
    }
}

TEST_CASE("spelunky: a path that always drops is a column, and one that never does is forced down at the sides") {
    for (Seed seed = 0; seed < 20; ++seed) {
        const Recipe falling = changed("spelunky", {"spelunky.down=1"});
        const std::string column = uses_in(falling, generate(falling, seed));
        const std::size_t at = column.find('d');
        CHECK(column == std::string(at, '.') + "d...S...S...l" + std::string(3 - at, '.'));

        const Recipe winding = changed("spelunky", {"spelunky.down=0"});
        const std::string below = uses_in(winding, generate(winding, seed)).substr(4);
        CHECK((below == "lccddccllccc" || below == "dccllccdcccl"));
    }
}

TEST_CASE("spelunky: from an inner column, the path goes left, right and down at 0.4, 0.4 and 0.2") {
    const Recipe recipe = changed("spelunky", {"enemies.count=0"});
    std::map<int, double> ways;
    double all = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        const Generated level = generate(recipe, seed);
        const int start = static_cast<int>(level_text(level.map).find('A') % 43 - 1) / 10;
        if (start == 0 || start == 3) continue;
        ++ways[std::clamp(static_cast<int>(uses_in(recipe, level).find('d')) - start, -1, 1)];
        ++all;
    }
    for (const auto& [way, share] : {std::pair{-1, 0.4}, {1, 0.4}, {0, 0.2}})
        CHECK(std::abs(ways[way] / all - share) < 0.05);  // 3 SD
}

TEST_CASE("spelunky: chance tiles and obstacle blocks of a worked room") {
    Recipe recipe = recipe_from(with_template(R"("##########", "#?!......#", "#.OOOOO..#", "#.OOOOO..#", "#.OOOOO..#",
        "#........#", "#........#", "##########"]}, {"name": "block", "drawing": ["~~~~~", "~?!x~", "~~~~~")"));
    for (Template& piece : recipe.passes[0].templates) piece.weight = piece.name == "mine" || piece.name == "block";
    set_parameter(recipe, "spelunky.down=1");
    for (const bool walls : {true, false}) {
        set_parameter(recipe, "spelunky.walls", walls ? 1 : 0);
        set_parameter(recipe, "spelunky.blades", walls ? 0 : 1);
        const Generated level = generate(recipe, 1);
        CHECK(std::ranges::count(level.rooms, "mine", &Room::interior) == 12);
        const Rect area = std::ranges::find(level.rooms, "mine", &Room::interior)->area;
        const auto row = [&](int y) { return level_text(level.map).substr((area.y + 1 + y) * 43 + area.x + 1, 10); };
        CHECK(row(1) == (walls ? "##.......#" : "#.x......#"));
        CHECK(row(2) == "#.~~~~~..#");
        CHECK(row(3) == (walls ? "#.~#.x~..#" : "#.~.xx~..#"));
    }
}

TEST_CASE("spelunky: the ready-made templates are sound, and bad ones are refused") {
    for (const Template& piece : spelunky::ready_made()) CHECK_NOTHROW(spelunky::check(piece));
    const auto refused = [](const std::string& rows, const char* words) {
        check_refused([&] { return recipe_from(with_template(rows)); }, {"my.json", "'mine'", words});
    };
    refused(R"("...", "...")", "is 3 x 2 tiles");
    refused(R"(".....", "..O..", ".....")", "'O' in row 2, column 3");
    std::string room;
    for (int row = 0; row < 7; ++row) room += R"("..........", )";
    refused(room + R"(".OOOOO....")", "row 8, column 2 that starts no block");
    refused(room + R"("....A.....")", "'A' in row 8, column 5");
    check_no_level(changed("spelunky", {"width=30"}), {"need at least 40 x 32 tiles"});

    Recipe bare = open_recipe("spelunky");
    std::erase_if(bare.passes[0].templates, [](const Template& piece) { return piece.rows.size() == 3; });
    check_no_level(bare, {"no template for any obstacle block"});
}

}  // namespace troupe::generators::testing
