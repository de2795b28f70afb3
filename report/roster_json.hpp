#pragma once

#include <string_view>

#include "core/json/writer.hpp"
#include "experiments/search/roster.hpp"

namespace troupe::report {

/// The Archive of report/page/data.ts, with which the page of any kind of search begins. Its "elites" are in the
/// roster's order, for each kind to add its "description" and whatever else it shows. `mark` starts with kSearchMark.
[[nodiscard]] Json roster_json(std::string_view format, std::string_view mark, const Roster& roster,
                               const SearchConfig& search, Seed seed);

}  // namespace troupe::report
