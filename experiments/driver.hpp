#pragma once

#include <memory>
#include <optional>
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

/// What another rank needs to play the games of a search: `brief` is what run_experiment() gave to `means.ranks`.
[[nodiscard]] std::shared_ptr<const Evaluator> evaluator_for(const std::string& brief, const Means& means);

[[nodiscard]] Roster roster_in(const JsonField& archive);

struct Verified {
    Roster roster;
    Verification verification;
};

[[nodiscard]] Verified verify_archive(const JsonField& archive, const VerifyRequest& request, const Means& means);

}  // namespace troupe
