#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "core/game.hpp"

namespace troupe {

/// Tries each action once and plays the best, breaking ties at random.
class OneStep {
public:
    explicit OneStep(Seed seed) : random_(seed) {}

    [[nodiscard]] Action decide(auto& lookahead, std::span<const Action> actions) {
        Action best = kWait;
        double highest = -std::numeric_limits<double>::infinity();
        std::uint32_t ties = 0;
        for (const Action action : actions) {
            auto trace = lookahead.begin();
            lookahead.step(trace, action);
            const double value = lookahead.value(trace);
            if (value < highest) continue;
            ties = value > highest ? 1 : ties + 1;
            highest = value;
            if (random_.below(ties) == 0) best = action;
        }
        return best;
    }

private:
    Random random_;
};

}  // namespace troupe
