#pragma once

#include "experiments/authors/levels.hpp"
#include "experiments/team/config.hpp"

namespace troupe::authors {

/// Their key=value config, as a search by the published algorithm. It has no behaviours and no ranges, so those are
/// left open for the search to settle. Its paths come out relative to the file, as in any config.
/// Throws InputError, which names the file, the line and the cause.
[[nodiscard]] TeamConfig read_run_config(const Source& source, const GameChoice& chosen, const Means& means);

}  // namespace troupe::authors
