#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "playtest/survey/survey.hpp"

namespace troupe::explorer {

struct Expedition;

/// Who surveys a level.
struct Panel {
    std::vector<std::string> metrics;  ///< which the members' weights follow
    std::vector<Panelist> members;
};

/// An explorer for each of the paper's eight metrics, named after it.
[[nodiscard]] Panel single_motives();

/// One explorer, from a list such as "sim=1,ope=0.5". Throws InputError.
[[nodiscard]] Panel typed_explorer(std::string_view weights, const std::vector<std::string>& known);

/// Up to `count` elites that roam most differently.
[[nodiscard]] Panel elite_panel(const Expedition& expedition, std::size_t count);

/// Adds the paper's baseline.
void add_random(Panel& panel);

}  // namespace troupe::explorer
