#pragma once

#include "experiments/detail/json_text.hpp"

namespace troupe::report {

/// To that many significant digits. Three are more than a colour shows.
[[nodiscard]] detail::Json page_number(double value, int digits = 3);

}  // namespace troupe::report
