#include "tests/games/engine/table_top.hpp"

using namespace troupe;
using namespace troupe::vgdl::test;

TEST_CASE("a wall sends the avatar back, and the event says where it came from") {
    TableTop table({.rules = "avatar wall > stepBack"}, "A w");
    CHECK(table.play("rr").where("avatar") == "10,0");
    REQUIRE(table.events().size() == 1);
    CHECK(table.events()[0].tile == 1);
    CHECK_FALSE(table.events()[0].hit);
}

TEST_CASE("a facing avatar spends a tick turning, and its shot waits a tick before it flies") {
    TableTop table({.sprites = "avatar > ShootAvatar stype=dart\ndart > Missile speed=0.55"}, "     A");
    CHECK(table.play("l").where("avatar") == "50,0");
    CHECK(table.play("lx").where("dart") == "30,0");
    CHECK(table.play("..").where("dart") == "20,0");  // 5 whole pixels a tick
}

TEST_CASE("a Flicker lasts its limit and two more updates") {
    TableTop table({.sprites = "spark > Flicker limit=3", .mappings = "s > spark"}, "As");
    CHECK(table.wait(4).where("spark") == "10,0");
    CHECK(table.wait(1).where("spark").empty());
}

TEST_CASE("a doomed sprite is still a second sprite, but no longer a first") {
    TableTop table({.sprites = "gem > Immovable",
                    .rules = "gem avatar > killSprite scoreChange=1\ngem avatar > killSprite scoreChange=10\n"
                             "avatar gem > nothing scoreChange=100",
                    .mappings = "g > gem gem"},
                   "Ag");
    CHECK(table.play("r").score() == 202);
    CHECK(table.events().size() == 1);
}

TEST_CASE("a dead avatar stays, and goes on scoring") {
    TableTop table(
        {.sprites = "pit > Immovable", .rules = "avatar pit > killSprite scoreChange=-1", .mappings = "p > pit"}, "Ap");
    CHECK(table.play("rrr").score() == -3);
    CHECK(table.where("avatar").empty());
    CHECK(table.outcome() == Outcome::running);
}

TEST_CASE("a box that has lain still is pushed, and undoAll stops it at a wall") {
    TableTop table(
        {.sprites = "box > Passive", .rules = "box avatar > bounceForward\nbox wall > undoAll", .mappings = "b > box"},
        "Ab w");
    table.wait(9).play("rrr");
    CHECK(table.where("box") == "20,0");
    CHECK(table.where("avatar") == "10,0");
}

TEST_CASE("a contact between things that never move fires in every tick") {
    TableTop table(
        {.sprites = "moss > Immovable", .rules = "moss wall > nothing scoreChange=1", .mappings = "m > moss wall"},
        "Am");
    CHECK(table.wait(9).score() == 9);
}

TEST_CASE("a resource is collected up to its limit, and survives a transformation") {
    TableTop table({.sprites = "gem > Resource limit=2\ndoor > Immovable\navatar > MovingAvatar\n  poor >\n  rich >",
                    .rules = "gem avatar > collectResource scoreChange=1\npoor door > transformTo stype=rich",
                    .mappings = "g > gem\nd > door\nA > poor"},
                   "Agggd");
    table.play("rrrr");
    CHECK(table.where("gem") == "30,0");
    CHECK(table.where("rich") == "40,0");
    CHECK(table.held("gem") == 2);
    CHECK(table.score() == 2);
}

TEST_CASE("a TIME rule fires in tick 0 unless it has nextExecution") {
    CHECK(TableTop({.rules = "avatar TIME > nothing timer=5 repeating=True scoreChange=1"}, "A").wait(11).score() == 3);
    CHECK(TableTop({.rules = "avatar TIME > nothing timer=5 nextExecution=1 scoreChange=1"}, "A").wait(5).score() == 0);
}

TEST_CASE("a path chaser goes round a wall, where a plain chaser is stuck") {
    const auto after_four = [](const std::string& kind) {
        return TableTop({.sprites = "dog > " + kind + " stype=avatar",
                         .rules = "dog wall > stepBack",
                         .mappings = "d > dog",
                         .heading = "obs=wall"},
                        "Awd\n.. ")
            .wait(4)
            .where("dog");
    };
    CHECK(after_four("PathChaser") == "0,0");
    CHECK(after_four("Chaser") == "20,0");
}

TEST_CASE("a game has 2001 ticks, and a Timeout one more than its limit") {
    CHECK(TableTop({}, "A").wait(3000).ticks() == 2001);
    TableTop timed({.endings = "Timeout limit=7 win=True"}, "A");
    CHECK(timed.wait(20).ticks() == 8);
    CHECK(timed.outcome() == Outcome::win);
}

TEST_CASE("a sprite that clones itself meets the cap, and the game is lost with one message") {
    TableTop table({.sprites = "germ > Passive", .rules = "germ wall > cloneSprite", .mappings = "g > germ wall"},
                   "Ag");
    CHECK(table.wait(100).ticks() == 14);
    CHECK(table.outcome() == Outcome::loss);
    CHECK_FALSE(table.mishap().fatal);
    CHECK(table.mishap().message.starts_with("game:3: 'germ' was being made when the game met the cap of 10000"));
}

TEST_CASE("discarding the avatar is a fault that names its line") {
    TableTop table({.sprites = "egg > Immovable\navatar > MovingAvatar",
                    .rules = "egg avatar > transformTo stype=wall killSecond=True",
                    .mappings = "e > egg"},
                   "Ae");
    CHECK(table.play("r").mishap().fatal);
    CHECK(table.mishap().message.starts_with("game:4: 'avatar'"));
}
