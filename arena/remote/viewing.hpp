#pragma once

#include <memory>

#include "arena/playback.hpp"
#include "arena/remote/level.hpp"

namespace troupe::remote {

/// It holds a process for as long as it lives, and sends a message for each step.
[[nodiscard]] std::shared_ptr<Playback> live_game(const std::shared_ptr<Level>& level, Seed seed);

/// For a caller that will take those very actions. It shows them from a tape, or else has them all played at once.
[[nodiscard]] std::shared_ptr<Playback> recorded_game(const std::shared_ptr<Level>& level, const Recording& recording);

}  // namespace troupe::remote
