#pragma once

#include "core/json/writer.hpp"

namespace troupe::report {

/// To that many significant digits. Three are more than a colour shows.
[[nodiscard]] Json page_number(double value, int digits = 3);

}  // namespace troupe::report
