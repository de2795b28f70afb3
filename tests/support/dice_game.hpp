#pragma once

#include "arena/loaded_game.hpp"

namespace troupe::testing {

/// No game, just sums: haste shortens the game, rage brings kills, and greed has no goal. Chance adds 0 or 1 tick.
inline LoadedGame dice_game() {
    return {.info = {.width = 2, .height = 1, .last_tick = 200, .navigable = {true, true}},
            .behaviours = {{"haste"}, {"greed", false}, {"rage"}},
            .statistics = {"ticks", "kills", "score"},
            .play = [](const Player& player, Seed seed) {
                const std::uint32_t luck = Random(seed).below(2);
                return Episode{.statistics = {150 - 100 * player.weights[0] + luck, 8 * player.weights[2], -1.5},
                               .visits = {1, luck},
                               .game_seed = seed,
                               .actions = {1, 2},
                               .effort = {.iterations = static_cast<std::uint64_t>(player.iterations)}};
            }};
}

}  // namespace troupe::testing
