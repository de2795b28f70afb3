#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "agents/solver/solver.hpp"
#include "arena/loaded_game.hpp"
#include "arena/means.hpp"
#include "playtest/accepted.hpp"
#include "playtest/campaign.hpp"
#include "playtest/thresholds.hpp"

namespace troupe::playtest {

inline constexpr std::uint64_t kMostPlaytestGames = 10'000;

struct Plan {
    std::uint64_t games = 20;  ///< of each tester on each side
    Seed seed = 1;
    std::vector<Measure> measures = usual_measures();
    std::vector<Acceptance> accepted;
    solver::Effort effort;
    std::vector<std::string> must_touch;  ///< the sprites that every win must
    std::optional<std::filesystem::path> proofs;
    std::optional<Sweep> sweep;  ///< if set, the levels are one level under each of its values
};

/// A level, and the same before an edit.
template <class Level>
struct Versions {
    Level level;
    std::optional<Level> baseline;
};

/// A player from outside, such as a trained policy.
struct Guest {
    std::string name;
    std::function<void(Environment&)> policy;  ///< as in Tester
};

/// A playtest whose files have been read.
struct Commission {
    std::vector<Tester> testers;
    std::vector<Versions<GameSources>> levels;
    Categories categories;
    Plan plan;
    bool has_stock_testers = false;  ///< who then suit themselves to the game
    std::vector<Guest> guests = {};  ///< who play beside the testers
};

/// It stores new solutions in Plan::proofs, unless they are a sweep's. The result does not depend on the means.
/// Throws InputError, and Interrupted if they ask to stop.
[[nodiscard]] Campaign run_playtests(std::span<const Tester> testers, std::span<const Versions<LoadedGame>> levels,
                                     const Plan& plan, const Means& means);

/// The same, once it has loaded them.
[[nodiscard]] Campaign run_playtests(const Commission& commission, const Means& means);

}  // namespace troupe::playtest
