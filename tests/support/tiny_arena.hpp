#pragma once

#include "experiments/game_arena.hpp"
#include "tests/support/tiny_game.hpp"

namespace troupe::testing {

inline Arena tiny_arena() { return make_arena(TinyGame()); }

}  // namespace troupe::testing
