#pragma once

#include <optional>
#include <span>
#include <string>

#include "experiments/search/archive_file.hpp"
#include "experiments/search/query.hpp"
#include "experiments/search/retrial.hpp"

/// What `run`, `team` and `verify` print with --json: each is one object, and ends with a line end.
namespace troupe::report {

struct RunSummary {
    ArchiveFiles files;
    bool finished = false;
    std::uint64_t games_played = 0;
    std::size_t elites = 0;
    std::optional<double> expected;
    double qd_score = 0;
};

[[nodiscard]] RunSummary summary_of(const Roster& roster, const ArchiveFiles& files);
[[nodiscard]] std::string run_json(const RunSummary& run);
/// Of one config on several seeds.
[[nodiscard]] std::string runs_json(std::span<const RunSummary> runs);

/// With the elites on the answer's axes.
[[nodiscard]] std::string view_json(const Roster& roster, const Answer& answer);

[[nodiscard]] std::string verification_json(const Roster& roster, const Verification& verification);

}  // namespace troupe::report
