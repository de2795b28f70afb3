#pragma once

#include <cstdint>
#include <span>

#include "core/game.hpp"

namespace troupe {

/// Plays any of the avatar's actions with equal chance.
class RandomAgent {
public:
    explicit RandomAgent(Seed seed) : random_(seed) {}

    [[nodiscard]] Action decide(auto& /*lookahead*/, std::span<const Action> actions) {
        return actions[random_.below(static_cast<std::uint32_t>(actions.size()))];
    }

private:
    Random random_;
};

}  // namespace troupe
