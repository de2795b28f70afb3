#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/executor.hpp"
#include "experiments/arena.hpp"
#include "experiments/team/config.hpp"
#include "experiments/watcher.hpp"

namespace troupe {

/// Reads "winner=0.66,explorer=0.13" as a weight for each of `behaviours`; one that is not named has 0.
/// If it also names the skill, that comes last. Throws InputError.
[[nodiscard]] std::vector<double> parse_weights(std::string_view text, const std::vector<std::string>& behaviours);

/// Some games of one agent. A game depends on its number, and not on which others are played with it.
struct Solo {
    AgentConfig agent;
    std::vector<double> weights;  ///< by Arena::behaviours, and then the skill if it has one
    Seed seed = 1;
    std::uint64_t first_game = 0;
    std::uint64_t games = 1;
};

struct SoloResult {
    std::vector<std::string> statistics;
    Tally tally;  ///< after an interruption, of the first games only
};

/// Gets each game in turn, with its Result::recording.
using Recorder = std::function<void(std::uint64_t game, const Result&)>;

[[nodiscard]] SoloResult play_solo(const Solo& solo, const Arena& arena, Executor& executor,
                                   const Watcher& watcher = {}, const Recorder& record = {});

}  // namespace troupe
