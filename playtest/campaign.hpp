#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "playtest/playtest.hpp"

namespace troupe::playtest {

inline constexpr std::size_t kMostCampaignLevels = 1000;

/// The playtests of a game's levels, in the order in which they are played.
struct Campaign {
    struct Level {
        std::string name;
        Playtest playtest;
    };
    std::vector<Level> levels;

    [[nodiscard]] bool passes() const {
        return std::ranges::all_of(levels, [](const Level& level) { return level.playtest.passes(); });
    }
};

/// Gives a finding to each level whose difficulty is far out of order.
void check_order(Campaign& campaign);

}  // namespace troupe::playtest
