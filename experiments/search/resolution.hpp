#pragma once

#include <span>
#include <vector>

#include "core/statistics.hpp"
#include "experiments/search/plan.hpp"

/// How fine a map can be, so that its elites lie where it says.
namespace troupe {

/// A feature, and what the candidates so far have shown of it.
struct Sighting {
    Feature posed;              ///< as the config has it
    Feature settled;            ///< complete, with the cells that it would have if there were no noise
    std::vector<Summary> seen;  ///< by candidate; there is at least one
};

/// The games that a search has for its elites.
struct Allowance {
    double most_elites = 1;
    double games = 1;        ///< of each elite, or of them all
    bool is_shared = false;  ///< whether more elites get fewer games each
};

/// The settled features, of which those that were posed without cells are cut as finely as the noise allows.
[[nodiscard]] std::vector<Feature> resolved(std::span<const Sighting> features, const Allowance& allowance);

}  // namespace troupe
