#pragma once

#include <string>

#include "experiments/external/config.hpp"
#include "experiments/search/roster.hpp"

namespace troupe::report {

/// A text that only searches of this config share. Their pages hold it.
[[nodiscard]] std::string external_mark(const external::Config& config);

/// The page of a search with the user's program, which it does not run: there are no replays.
[[nodiscard]] std::string external_html(const external::Config& config, const Roster& roster);

}  // namespace troupe::report
