#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "games/source.hpp"

/// What a command line changes of a config. Both throw InputError.
namespace troupe {

/// Each setting is `key=value`, as in `search.budget=500` or `features[0].bucket=5`. A value that is not JSON is a
/// text, and null removes the key.
[[nodiscard]] Source with_settings(Source config, const std::vector<std::string>& settings);

/// Reads a list such as "1..5" or "1,4,10..12".
[[nodiscard]] std::vector<Seed> parse_seeds(std::string_view list);

}  // namespace troupe
