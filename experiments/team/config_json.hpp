#pragma once

#include "experiments/detail/json_text.hpp"
#include "experiments/team/config.hpp"

namespace troupe::detail {

/// What read_team_config() reads back as the same config.
[[nodiscard]] Json config_json(const TeamConfig& config);

}  // namespace troupe::detail
