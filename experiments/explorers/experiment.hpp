#pragma once

#include "experiments/search/kind.hpp"

/// The kind `explorers`: a genome is the weights of the metrics, and a game is an episode from one spawn.
namespace troupe::explorer {

extern const Kind kKind;

}  // namespace troupe::explorer
