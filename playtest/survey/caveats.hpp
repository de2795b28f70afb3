#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace troupe::explorer {

struct Survey;

/// The paper's levels are 350 units a side.
inline constexpr std::size_t kPaperRegions = 49;

/// What would mislead a reader who took the survey's figures at their word.
[[nodiscard]] std::vector<std::string> caveats(const Survey& survey);

}  // namespace troupe::explorer
