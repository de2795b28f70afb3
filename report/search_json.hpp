#pragma once

#include <string>

#include "experiments/search/archive_file.hpp"
#include "experiments/search/query.hpp"
#include "experiments/search/retrial.hpp"

/// What `run`, `team` and `verify` print with --json: each is one object, and ends with a line end.
namespace troupe::report {

[[nodiscard]] std::string run_json(const Roster& roster, const ArchiveFiles& files);

/// With the elites on the answer's axes.
[[nodiscard]] std::string view_json(const Roster& roster, const Answer& answer);

[[nodiscard]] std::string verification_json(const Roster& roster, const Verification& verification);

}  // namespace troupe::report
