#pragma once

#include <span>

#include "core/watcher.hpp"
#include "playtest/detail/observation.hpp"
#include "playtest/run.hpp"

namespace troupe::playtest::detail {

/// The testers, and then two probes: a player that waits, and one that presses keys at random.
class Players {
public:
    /// The arguments must outlive it.
    Players(std::span<const Tester> testers, const Plan& plan) : testers_(testers), plan_(plan) {}

    /// Has each of them play all its games. `counter` hears of the testers'.
    [[nodiscard]] Observation observe(const LoadedGame& level, Executor& executor, GameCounter& counter) const;

    /// Plays that game, or plays it again.
    [[nodiscard]] Result play(const LoadedGame& level, const GameId& id) const;

private:
    std::span<const Tester> testers_;
    const Plan& plan_;
};

}  // namespace troupe::playtest::detail
