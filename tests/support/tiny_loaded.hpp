#pragma once

#include "arena/native/of_game.hpp"
#include "tests/support/tiny_game.hpp"

namespace troupe::testing {

inline LoadedGame tiny_loaded() {
    LoadedGame game = native::of_game(TinyGame(), {}, {});
    game.actions = {"wait", "left", "right", "swipe"};
    return game;
}

}  // namespace troupe::testing
