#pragma once

#include "core/game.hpp"

namespace troupe {

/// A number that is measured in every game, and that no agent wants. It lasts one game, and sees no rollouts.
/// A statistic derives from this, hides what it needs, and adds a `kName` and `double value() const`.
struct Statistic {
    static void begin(const auto& /*sight*/) {}

    // Each tick's events, and the state after it. Ticks count from 0.
    static void remember(const Event& /*event*/, int /*tick*/) {}
    static void observe(const auto& /*sight*/, int /*tick*/) {}
};

}  // namespace troupe
