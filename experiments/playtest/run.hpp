#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/executor.hpp"
#include "experiments/playtest/accepted.hpp"
#include "experiments/playtest/playtest.hpp"
#include "experiments/playtest/testers.hpp"
#include "experiments/playtest/thresholds.hpp"
#include "experiments/watcher.hpp"

namespace troupe::playtest {

inline constexpr std::uint64_t kMostPlaytestGames = 10'000;

/// A level under test, or its baseline.
struct Subject {
    GameSources sources;
    Arena arena;
};

struct Plan {
    std::uint64_t games = 20;  ///< of each tester on each side
    Seed seed = 1;
    std::vector<Measure> measures = usual_measures();
    std::vector<Acceptance> accepted;
};

/// The result depends on the first four arguments alone. Throws Interrupted if the user asks.
[[nodiscard]] Playtest run_playtest(const Testers& testers, const Subject& level,
                                    const std::optional<Subject>& baseline, const Plan& plan, Executor& executor,
                                    const Watcher& watcher = {});

}  // namespace troupe::playtest
