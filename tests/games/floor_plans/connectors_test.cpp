#include <set>

#include "games/generators/passes/connectors_piece.hpp"
#include "tests/games/floor_plans/support.hpp"

namespace troupe::generators::testing {
namespace {

Recipe with_pieces(const std::string& pieces) {
    return recipe_from(R"({"width": 60, "height": 60, "passes": [{"pass": "connectors", "ready_made": false, "trim": 0,
                           "least_pieces": 3, "templates": [)" +
                       pieces + "]}]}");
}

constexpr const char* kNarrowPiece = R"({"name": "narrow", "drawing": ["#+####", "#....+", "+....#", "######"]})";
constexpr const char* kWidePiece = R"({"name": "wide", "drawing": ["#++#", "#..+", "#..+", "#..#", "#++#"]})";

/// The mean, over some levels, of the share of pieces that have three or more open doors.
double share_of_forks(const char* mode) {
    const Recipe recipe = changed("connectors", {mode, "connectors.pieces=25", "enemies.count=0"});
    double sum = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        const std::vector<Room> rooms = generate(recipe, seed).rooms;
        for (const Room& room : rooms) sum += room.doors.size() >= 3 ? 1 / static_cast<double>(rooms.size()) : 0;
    }
    return sum / 40;
}

}  // namespace

TEST_CASE("a piece turns four ways, with its connectors") {
    const auto shapes = rotations_of({"hook", {"#++#", "#..+", "####"}});
    CHECK(shapes[1].rows == std::vector<std::string>{"###", "#.+", "#.+", "#+#"});
    CHECK(shapes[2].rows == std::vector<std::string>{"####", "+..#", "#++#"});
    for (int turn = 0; turn < 4; ++turn) {
        REQUIRE(shapes[turn].connectors.size() == 2);
        for (const Connector& each : shapes[turn].connectors) CHECK(each.side == (turn + 2 - each.pins) % 4);
    }
    for (const Template& piece : ready_made_pieces()) CHECK_NOTHROW(check_piece(piece));
}

TEST_CASE("users' pieces join only by equal numbers of pins, in all rotations, and never overlap") {
    const Recipe recipe = with_pieces(std::string(kNarrowPiece) + ", " + kWidePiece);
    std::set<std::pair<std::string, int>> seen;
    for (Seed seed = 0; seed < 30; ++seed) {
        const Generated level = generate(recipe, seed);
        CHECK(can_be_finished(level_text(level.map)));
        CHECK(level.rooms.size() <= 50);
        std::set<Tile> covered;
        for (const auto& [area, name, doors] : level.rooms) {
            CHECK(name == level.rooms[0].interior);  // nothing has both kinds of connector
            seen.emplace(name, area.width);
            for (int place = 0; place < area.width * area.height; ++place) {
                REQUIRE(
                    covered.insert(level.map.tile(area.x + place % area.width, area.y + place / area.width)).second);
            }
        }
    }
    CHECK(seen == std::set<std::pair<std::string, int>>{{"narrow", 4}, {"narrow", 6}, {"wide", 4}, {"wide", 5}});
}

TEST_CASE("the mode sets how much a level branches") {
    const double mixed = share_of_forks("connectors.mode=0");
    CHECK(share_of_forks("connectors.mode=1") > mixed);
    CHECK(share_of_forks("connectors.mode=2") < mixed / 2);
}

TEST_CASE("loops can be switched off, and no passage leads nowhere") {
    const Recipe usual = open_recipe("connectors");
    const Recipe tree = changed("connectors", {"connectors.loops=0"});
    int loops = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        CHECK(loops_in(generate(tree, seed)) == 0);
        const Generated level = generate(usual, seed);
        loops += loops_in(level);
        for (const Room& room : level.rooms) {
            if (room.area.width == 5 && room.interior != "closet") CHECK(room.doors.size() > 1);
        }
    }
    CHECK(loops > 0);
}

TEST_CASE("a faulty piece is refused, with the place and what to do") {
    const auto refused = [](const std::string& rows, std::initializer_list<const char*> words) {
        check_refused([&] { return with_pieces(R"({"name": "mine", "drawing": [)" + rows + "]}"); }, words);
    };
    refused(R"("###", "#.#", "###")", {"my.json", "'mine'", "no connector"});
    refused(R"("#+#", "###")", {"3 to 100 tiles"});
    refused(R"("+##", "#.#", "###")", {"row 1, column 1", "corner"});
    refused(R"("#+#", "#..", "###")", {"row 2, column 3", "open to the outside"});
    refused(R"("#+#", "#*#", "###")", {"row 2, column 2", "cannot be in a piece"});
    refused(R"("#+#", "#.#", "#X#", "#.#", "#+#")", {"row 5, column 2", "no blade-free floor"});
    refused(R"("#+#", "###", "###")", {"row 1, column 2", "no blade-free floor"});
}

TEST_CASE("pieces that cannot make a level are given up on") {
    check_no_level(with_pieces(R"({"name": "cap", "drawing": ["#+#", "#.#", "###"]})"),
                   {"in 100 tries at most 2 pieces joined", "more connectors"});
    check_no_level(with_pieces(""), {"no pieces"});
    check_no_level(changed("connectors", {"connectors.width=4"}), {"at most 0 pieces", "more space"});
}

}  // namespace troupe::generators::testing
