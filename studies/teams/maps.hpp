#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "experiments/team/config.hpp"

namespace troupe::teams_study {

/// One of the paper's configurations.
struct Map {
    std::string block;
    std::string name;   ///< its block and its letter, as in Z5h
    TeamConfig config;  ///< with the published algorithm, and the authors' name of the game and number of the level
    std::size_t published_size = 0;
};

/// Those that `names` name, each a map or a block, in the paper's order; or all 33. Throws InputError.
[[nodiscard]] std::vector<Map> choose_maps(std::span<const std::string> names);

}  // namespace troupe::teams_study
