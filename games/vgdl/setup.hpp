#pragma once

#include <optional>

#include "games/vgdl/engine/plan.hpp"
#include "games/vgdl/engine/stage.hpp"
#include "games/vgdl/planner.hpp"

namespace troupe::vgdl {

/// All that an engine reads to play one level of one game. Engines and their states point into it.
struct Setup {
    Setup(Rules game_rules, const Level& level, ShortCuts short_cuts = ShortCuts::all);
    Setup(const Setup&) = delete;
    Setup& operator=(const Setup&) = delete;
    ~Setup() = default;

    Rules rules;
    Plan plan;
    std::optional<Routes> routes;
    Stage stage;
};

}  // namespace troupe::vgdl
