#include "tests/games/engine/table_top.hpp"

using namespace troupe::vgdl::test;

namespace {

std::string reached(const Sections& sections, const std::string& level) {
    const TableTop table(sections, level);
    std::string marks;
    for (const bool navigable : table.info().navigable) marks += navigable ? '+' : '-';
    return marks;
}

}  // namespace

TEST_CASE("only what always blocks, and is always there, bounds the navigable tiles") {
    CHECK(reached({.rules = "avatar wall > stepBack"}, " Aw ") == "++--");
    CHECK(reached({.rules = "wall avatar > undoAll"}, " Aw ") == "++--");
    CHECK(reached({}, " Aw ") == "++++");
    CHECK(reached({.sprites = "avatar > ShootAvatar stype=pick\npick > Flicker",
                   .rules = "avatar wall > stepBack\nwall pick > killSprite"},
                  " Aw ") == "++++");
}

TEST_CASE("a door that stops only one of the avatar's forms is navigable") {
    CHECK(reached({.sprites = "key > Immovable\navatar > MovingAvatar\n  poor >\n  rich >",
                   .rules = "poor wall > stepBack\npoor key > transformTo stype=rich",
                   .mappings = "k > key\nA > poor"},
                  "kAw ") == "++++");
}

TEST_CASE("the fill follows teleports, and an avatar that wraps around") {
    CHECK(reached({.sprites = "gate > Portal stype=exit\nexit > Immovable",
                   .rules = "avatar wall > stepBack\navatar gate > teleportToExit",
                   .mappings = "g > gate\ne > exit"},
                  "Agwe w ") == "++-++--");
    CHECK(reached({.sprites = "avatar > OrientedAvatar", .rules = "avatar wall > stepBack\navatar EOS > wrapAround"},
                  "Aw w ") == "+---+");
}
