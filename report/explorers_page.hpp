#pragma once

#include <string>

#include "experiments/explorers/showcase.hpp"

namespace troupe::report {

/// A text that only searches of this config and level share. Their pages hold it.
[[nodiscard]] std::string expedition_mark(const explorer::Expedition& expedition);

[[nodiscard]] std::string explorers_html(const explorer::Showcase& showcase);

}  // namespace troupe::report
