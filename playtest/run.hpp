#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "arena/loaded_game.hpp"
#include "arena/means.hpp"
#include "playtest/accepted.hpp"
#include "playtest/playtest.hpp"
#include "playtest/thresholds.hpp"

namespace troupe::playtest {

inline constexpr std::uint64_t kMostPlaytestGames = 10'000;

struct Plan {
    std::uint64_t games = 20;  ///< of each tester on each side
    Seed seed = 1;
    std::vector<Measure> measures = usual_measures();
    std::vector<Acceptance> accepted;
};

/// A playtest whose files have been read.
struct Commission {
    std::vector<Tester> testers;
    GameSources level;
    std::optional<GameSources> baseline;
    Categories categories;
    Plan plan;
};

/// `sides` are the level, and then its baseline if it has one. The result does not depend on the means.
/// Throws Interrupted if they ask to stop.
[[nodiscard]] Playtest run_playtest(std::span<const Tester> testers, std::span<const LoadedGame> sides,
                                    const Plan& plan, const Means& means);

/// The same, once it has loaded them. Throws InputError too.
[[nodiscard]] Playtest run_playtest(const Commission& commission, const Means& means);

}  // namespace troupe::playtest
