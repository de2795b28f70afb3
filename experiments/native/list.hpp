#pragma once

#include <tuple>

#include "games/starhunt/game.hpp"

namespace troupe {

/// The types of the games in list.cpp, for which a program compiles its own behaviours and statistics.
using NativeTypes = std::tuple<starhunt::Game>;

}  // namespace troupe
