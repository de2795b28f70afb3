#pragma once

#include <string>
#include <vector>

#include "playtest/detail/observation.hpp"

namespace troupe::playtest::detail {

/// How a level and its game differ from the baseline's, before anybody plays.
struct Edit {
    std::string summary;               ///< such as "5 more walls"; empty if there is no difference
    std::vector<std::string> details;  ///< a sentence each
    Area tiles;
};

[[nodiscard]] Edit edit_between(const Observation& before, const Observation& after);

}  // namespace troupe::playtest::detail
