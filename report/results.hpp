#pragma once

#include "experiments/display.hpp"
#include "report/documents.hpp"

namespace troupe::report {

/// The page of any result, first, and with `svg` its pictures too. Throws InputError.
[[nodiscard]] Bundle report_on(const Display& display, bool svg = false);

}  // namespace troupe::report
