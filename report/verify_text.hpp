#pragma once

#include <string>

#include "experiments/search/retrial.hpp"

namespace troupe::report {

/// A row for each elite with its claimed and its fresh means, and then what the team as a whole keeps.
[[nodiscard]] std::string verification_text(const Roster& roster, const Verification& verification);

}  // namespace troupe::report
