#pragma once

#include "experiments/native/games.hpp"

namespace troupe {

[[nodiscard]] NativeGame native_starhunt();

}  // namespace troupe
