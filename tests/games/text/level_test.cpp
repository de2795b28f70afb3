#include <fmt/core.h>

#include "games/vgdl/text/limits.hpp"
#include "tests/games/text/sample.hpp"

namespace troupe::vgdl::test {
namespace {

const Sections kGame{.sprites = "floor > Immovable\ngem > Resource",
                     .mappings = "g > floor gem\né > gem\n>>gem\n= > gem\n. >"};

std::string listed(Sample& game, const std::string& level_text) {
    const Level level = game.level(level_text);
    std::string text = fmt::format("{}x{}", level.width, level.height);
    for (const auto& [type, column, row] : level.placements) {
        text += fmt::format(" {}{}{}", game.rules().type_names[type], column, row);
    }
    return text;
}

TEST_CASE("a level is read row by row, a letter a tile") {
    Sample game(kGame);
    for (const char* text :
         {"wé.\n Ag", "wé.\n Ag\n", "wé.\r\n Ag\r\n", "wé.\r Ag", "\xEF\xBB\xBFw>.\n Ag", "w= \n.Ag  \n"}) {
        CHECK(listed(game, text) == "3x2 wall00 gem10 avatar11 floor21 gem21");
    }
    CHECK(game.said() == "");
}

TEST_CASE("the tile's size comes from the longer side, unless the game gives it") {
    Sample game(kGame);
    CHECK(game.level("A" + repeated(".", 27)).block == 28);
    CHECK(game.level("A" + repeated("\n.", 12)).block == 61);
    CHECK(Sample({.heading = "square_size=30"}).level("A").block == 30);
}

TEST_CASE("what a level loses or gains is a warning, with its line") {
    const std::array<const char*, 3> cases[] = {
        {"\n \nwA", "2x1 wall00 avatar10", "level:1: blank lines above the first row"},
        {"\nwA\nw", "2x2 wall00 avatar10 wall01", "level:3: this row is 1 long and the first is 2"},
        {"A\nwg", "1x2 avatar00 wall01", "level:2: this row is 2 long and the first is 1; 'g' is cut off"},
        {"A\n\n", "1x2 avatar00", "level:2: this blank line counts as a row"},
        {"wA \nww ", "3x2 wall00 avatar10 wall01 wall11", "level:1: the spaces that end this row count as tiles"},
        {"A%%", "3x1 avatar00", "level:1: '%' in column 2 is not in the LevelMapping"},
        {"A.\n.A", "2x2 avatar00", "level:2: the avatar in column 2 is left out: there is one on line 1"},
    };
    for (const auto& [text, read_as, warning] : cases) {
        Sample game(kGame);
        CHECK(listed(game, text) == read_as);
        CHECK(game.said() == Contains(warning));
    }
    Sample game(kGame);
    CHECK(listed(game, "  \n.A") == "2x2 avatar11");
}

TEST_CASE("a level that cannot be played is refused") {
    CHECK(refusal(kGame, " \n\n") == Contains("level:1: the level is empty"));
    CHECK(refusal(kGame, "wg") == Contains("level:1: the level has no avatar; 'A' places one"));
    CHECK(refusal({.mappings = "x > lamp"}, "A\nx") ==
          "game:9: 'x' stands for the unknown sprite 'lamp' (placed by 'x' at level:2)");
    CHECK(refusal({.sprites = "hero > MovingAvatar\nwall > Immovable", .mappings = "A > hero"}) ==
          Contains("may not be the first sprite"));
    CHECK(refusal({.sprites = "hero > MovingAvatar\n  elf >", .mappings = "A > hero"}) ==
          Contains("has types nested in it"));
}

TEST_CASE("a level's size is limited") {
    const auto filled = [](const std::string& letter, int width, int height) {
        return "A" + repeated(repeated(letter, width) + "\n", height).substr(1);
    };
    CHECK(refusal(kGame, filled("g", kMostSide, kMostSide)) == "");
    CHECK(refusal(kGame, filled(".", kMostSide + 1, 1)) == Contains("257 x 1 tiles, and the limit is 256 x 256"));
    CHECK(refusal(kGame, filled(".", 1, kMostSide + 1)) == Contains("level:257:"));
    CHECK(refusal({.mappings = "x >" + repeated(" wall", 5)}, filled("x", kMostSide, kMostSide)) ==
          Contains("limit of 262144 sprites"));
    CHECK(refusal(kGame, std::string(kMostSourceBytes + 1, 'A')) == Contains("limit of 1000000 bytes"));
}

}  // namespace
}  // namespace troupe::vgdl::test
