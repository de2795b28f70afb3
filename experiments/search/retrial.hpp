#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/executor.hpp"
#include "core/watcher.hpp"
#include "experiments/search/experiment.hpp"
#include "games/source.hpp"

/// A search keeps lucky draws. Playing its elites again shows what they are really worth.
namespace troupe {

struct VerifyRequest {
    std::uint64_t games = 100;  ///< of each elite
    Seed seed = 1;
    std::optional<Source> config;  ///< for an external search: the config whose command may be run
};

/// One elite on fresh games.
struct Retrial {
    qd::Cell cell;                  ///< where its new means fall
    std::vector<Summary> features;  ///< by Roster::features
    Summary fitness;
    std::vector<Summary> stats;  ///< by Verification::statistics
    bool stayed = false;
    bool within_two_se = false;  ///< no feature's new mean is more than two standard errors outside the claimed cell

    friend bool operator==(const Retrial&, const Retrial&) = default;
};

struct Verification {
    std::uint64_t games = 0;  ///< of each elite
    std::vector<std::string> statistics;
    std::vector<Retrial> retrials;  ///< by Roster::elites
    std::size_t stayed = 0;
    std::optional<double> expected;  ///< how many would stay, by the archive's beliefs and the noise of this replay
    std::size_t within_two_se = 0;
    std::size_t cells = 0;  ///< different ones, after the replay
    /// The sum over the cells of the best objective in each, above the worst that there can be.
    double claimed_qd_score = 0;
    double corrected_qd_score = 0;
    std::uint64_t games_at_once = 1;  ///< if more, `games` counts trials of this many, over which the spreads are taken

    friend bool operator==(const Verification&, const Verification&) = default;
};

/// A tally for each of those, which are the roster's elites or former ones, of the games that verify_roster() plays.
[[nodiscard]] std::vector<Tally> play_afresh(std::span<const Elite> elites, const Experiment& experiment,
                                             const VerifyRequest& request, Executor& executor, const Watcher& watcher);

/// Plays every elite on games that no search can have played, whatever the seed.
[[nodiscard]] Verification verify_roster(const Roster& roster, const Experiment& experiment,
                                         const VerifyRequest& request, Executor& executor, const Watcher& watcher = {});

}  // namespace troupe
