#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "experiments/display.hpp"
#include "experiments/search/retrial.hpp"
#include "experiments/search/run_folder.hpp"

/// Runs, resumes and verifies a search of any kind. All input is checked, with InputError, before a game is played.
namespace troupe {

struct Run {
    std::unique_ptr<RunFolder> folder;  ///< which stays claimed for as long as this lives
    Roster roster;
    std::optional<Display> display;  ///< if the folder's page is to be written, what it shows
};

/// Searches, and writes the checkpoint and the archive. A request to stop ends the games early, and keeps what was
/// done.
[[nodiscard]] Run run_experiment(const RunRequest& request, const Means& means);

/// Runs the search once for each seed, in the folders seed-1, seed-2, … of the request's. `done` gets each run in turn.
/// A request to stop makes the run in progress the last.
void run_seeds(const RunRequest& request, std::span<const Seed> seeds, const Means& means,
               const std::function<void(const Run&)>& done);

/// What another rank needs to play the games of a search: `brief` is what run_experiment() gave to `means.ranks`.
[[nodiscard]] std::shared_ptr<const Evaluator> evaluator_for(const std::string& brief, const Means& means);

[[nodiscard]] Roster roster_in(const JsonField& archive);
/// For playing the elites of that roster, which is the archive's, again.
[[nodiscard]] std::unique_ptr<Experiment> experiment_in(const JsonField& archive, const Roster& roster,
                                                        const VerifyRequest& request, const Means& means);

struct Verified {
    Roster roster;
    Verification verification;
};

[[nodiscard]] Verified verify_archive(const JsonField& archive, const VerifyRequest& request, const Means& means);

}  // namespace troupe
