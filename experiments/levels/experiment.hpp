#pragma once

#include <string>
#include <vector>

#include "experiments/search/kind.hpp"

/// The kind `levels`: a genome is a level, and a judge plays it.
namespace troupe::levels {

extern const Kind kKind;

/// The keys of every level search, beside which a space has its own.
[[nodiscard]] std::vector<std::string> with_common_keys(std::vector<std::string> keys);

}  // namespace troupe::levels
