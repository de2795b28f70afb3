#pragma once

#include <tuple>
#include <vector>

#include "arena/catalogue.hpp"
#include "games/starhunt/game.hpp"

/// The C++ games that are built into troupe. The line that stands for one, and its levels, are in games/native/NAME.
namespace troupe {

[[nodiscard]] NativeGame native_starhunt();

[[nodiscard]] inline std::vector<NativeGame> native_games() { return {native_starhunt()}; }

/// Their types, for which a program compiles its own behaviours and statistics.
using NativeTypes = std::tuple<starhunt::Game>;

}  // namespace troupe
