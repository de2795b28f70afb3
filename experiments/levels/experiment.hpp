#pragma once

#include "experiments/search/kind.hpp"

/// The kind `levels`: a genome is a level, and a judge plays it.
namespace troupe::levels {

extern const Kind kKind;

}  // namespace troupe::levels
