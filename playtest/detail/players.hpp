#pragma once

#include <map>
#include <span>
#include <tuple>
#include <vector>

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
    [[nodiscard]] Observation observe(const LoadedGame& level, Executor& executor, GameCounter& counter);

    /// Plays a game that has been observed again.
    [[nodiscard]] Result play(const LoadedGame& level, const GameId& id) const;

private:
    [[nodiscard]] Job job_of(std::size_t player) const;
    [[nodiscard]] bool is_policy(std::size_t player) const;
    void consult_policies(const LoadedGame& level, const StopToken& stop, GameCounter& counter);

    std::span<const Tester> testers_;
    const Plan& plan_;
    /// By level, tester and game. A policy may have dice or a memory, so it could not be trusted to play a game again.
    std::map<std::tuple<const LoadedGame*, std::size_t, std::uint64_t>, std::vector<Action>> scripts_;
};

}  // namespace troupe::playtest::detail
