#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "core/evaluator.hpp"

namespace troupe {

/// Hears how a long job goes. It is called from any thread, but from one at a time.
struct Watcher {
    std::function<void(const std::string&)> note = [](const std::string&) {};
    std::function<void(const std::string&)> warn = [](const std::string&) {};
    std::function<void(std::uint64_t games, std::uint64_t all_games)> progress = [](std::uint64_t, std::uint64_t) {};
};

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

}  // namespace troupe
