#include "experiments/native/games.hpp"

namespace troupe {

std::span<const NativeGame> native_games() { return {}; }

}  // namespace troupe
