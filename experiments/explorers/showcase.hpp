#pragma once

#include <vector>

#include "arena/means.hpp"
#include "experiments/explorers/archive.hpp"
#include "playtest/survey/survey.hpp"

namespace troupe::explorer {

/// What a report of explorers needs beyond their archive.
struct Showcase {
    using Path = std::vector<terrain::Point>;  ///< by tick

    Expedition expedition;
    std::vector<Footing> ground;           ///< by cell
    std::vector<std::vector<Path>> paths;  ///< by elite, then by spawn
};

/// It plays a bounded number of episodes. Every elite gets a path from as many spawns as there is room for; if not even
/// from one, they are evenly thinned.
[[nodiscard]] Showcase make_showcase(Expedition expedition, const Means& means);

}  // namespace troupe::explorer
