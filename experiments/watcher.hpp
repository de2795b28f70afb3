#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace troupe {

/// Hears how a long job goes. It is called from any thread, but from one at a time.
struct Watcher {
    std::function<void(const std::string&)> note = [](const std::string&) {};
    std::function<void(const std::string&)> warn = [](const std::string&) {};
    std::function<void(std::uint64_t games, std::uint64_t all_games)> progress = [](std::uint64_t, std::uint64_t) {};
};

}  // namespace troupe
