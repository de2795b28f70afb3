#pragma once

#include <cstddef>
#include <string>

#include "experiments/search/archive_file.hpp"
#include "experiments/search/query.hpp"
#include "report/search_json.hpp"

/// Results as a terminal of `columns` characters shows them.
namespace troupe::report {

/// The map of a new team, where its files are, and what to type next. `program` is how the user calls troupe.
[[nodiscard]] std::string run_text(const Roster& roster, const ArchiveFiles& files, const std::string& program,
                                   std::size_t columns);

/// A line for each of the seeds of one config, which are in one folder, and what to type next.
[[nodiscard]] std::string runs_text(std::span<const RunSummary> runs, const std::string& program);

/// The map and the table of the elites that a query picked, or else the table of the nearest.
[[nodiscard]] std::string answer_text(const Roster& roster, const Answer& answer, std::size_t columns);

}  // namespace troupe::report
