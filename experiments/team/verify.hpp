#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/executor.hpp"
#include "experiments/search/retrial.hpp"
#include "experiments/team/from_files.hpp"
#include "experiments/team/team.hpp"

namespace troupe {

/// Plays every elite on games that no search can have played, whatever the seed. `levels` are by Team::levels.
[[nodiscard]] Verification verify_team(const Team& team, std::span<const Arena> levels, const VerifyRequest& request,
                                       Executor& executor, const Watcher& watcher = {});

/// The same, on the game and the levels whose texts the team holds. Throws InputError.
[[nodiscard]] Verification verify_team(const Team& team, const VerifyRequest& request, const Means& means);

}  // namespace troupe
