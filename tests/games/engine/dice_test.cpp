#include "games/vgdl/engine/state/dice.hpp"

#include <doctest/doctest.h>

#include "games/vgdl/geometry.hpp"

using namespace troupe::vgdl;

TEST_CASE("the dice roll as java.util.Random does from seed 42") {
    Dice tens(42);
    for (const int expected : {0, 3, 8, 4, 0}) CHECK(tens.below(10) == expected);
    Dice fours(42);
    Dice headings(42);
    for (const int expected : {2, 0, 2, 0, 1}) {
        CHECK(fours.below(4) == expected);
        CHECK(headings.heading() == expected + 1);
    }
    CHECK(Dice(42).fine() == 0.7275636800328681);
}

TEST_CASE("reals become pixels as in Java") {
    CHECK(truncate(-2.9) == -2);
    CHECK(truncate(1e30) == 2147483647);
    CHECK(truncate(-1e30) == -2147483647 - 1);
    CHECK(truncate(std::nan("")) == 0);
}

TEST_CASE("the quick test of two squares agrees with that of two boxes") {
    for (int x = -4; x <= 4; ++x) {
        for (int y = -4; y <= 4; ++y)
            CHECK(squares_overlap({x, y}, {0, 0}, 3) == Box{{x, y}, {3, 3}}.overlaps({{0, 0}, {3, 3}}));
    }
}
