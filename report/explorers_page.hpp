#pragma once

#include <string>

#include "experiments/explorers/archive.hpp"

namespace troupe::report {

/// A text that only searches of this config and level share. Their pages hold it.
[[nodiscard]] std::string expedition_mark(const explorer::Expedition& expedition);

/// The ExplorersPage of report/page/terrain/data.ts. It plays a bounded number of episodes, for the elites' paths.
[[nodiscard]] std::string explorers_page_json(const explorer::Expedition& expedition);

[[nodiscard]] std::string explorers_html(const explorer::Expedition& expedition);

}  // namespace troupe::report
