#pragma once

#include <span>
#include <string>

#include "games/vgdl/text/action_log.hpp"

/// GVGAI's format of action log, for a game whose actions are not VGDL's. `names` is by Action.
namespace troupe::vgdl {

/// Throws InputError.
[[nodiscard]] ActionLog read_action_log(const Source& source, std::span<const std::string> names);

[[nodiscard]] std::string write_action_log(const ActionLog& log, std::span<const std::string> names);

}  // namespace troupe::vgdl
