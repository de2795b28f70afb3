#pragma once

#include <cstdint>
#include <utility>

#include "core/evaluator.hpp"
#include "experiments/watcher.hpp"

namespace troupe::detail {

/// Tells a watcher of each finished game, and of the first warning only: what befalls one game befalls thousands.
class GameCounter {
public:
    GameCounter(const Watcher& watcher, std::uint64_t all_games) : watcher_(watcher), all_games_(all_games) {}

    /// Goes on from that many games.
    void resume_from(std::uint64_t games) { games_ = games; }

    void count(const Result& result) {
        if (!result.warning.empty() && !std::exchange(warned_, true)) watcher_.warn(result.warning);
        watcher_.progress(++games_, all_games_);
    }

private:
    const Watcher& watcher_;
    std::uint64_t all_games_;
    std::uint64_t games_ = 0;
    bool warned_ = false;
};

}  // namespace troupe::detail
