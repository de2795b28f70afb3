#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/executor.hpp"
#include "core/watcher.hpp"
#include "experiments/search/experiment.hpp"

namespace troupe {

/// Games that were played together, and a tally for each job.
struct PlayedBatch {
    std::vector<Job> jobs;
    std::vector<Tally> tallies;
};

/// Lets a search go on where an earlier one stopped.
struct SearchMemory {
    /// The earlier one's batches in turn, and then nothing.
    std::function<std::optional<PlayedBatch>()> recall = [] { return std::nullopt; };
    /// Gets each further batch that is played to its end.
    std::function<void(const PlayedBatch&)> keep = [](const PlayedBatch&) {};
};

/// Asks, plays and tells until the budget is spent. The result depends on the experiment alone. After an interruption
/// it is that of the jobs that had played all their games.
[[nodiscard]] Roster run_search(const Experiment& experiment, Executor& executor, const Watcher& watcher = {},
                                const SearchMemory& memory = {});

}  // namespace troupe
