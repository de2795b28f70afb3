#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arena/agent.hpp"
#include "arena/means.hpp"
#include "games/source.hpp"

namespace troupe {

struct LoadedGame;

/// Some games of one agent. A game depends on its number, and not on which others are played with it.
struct Solo {
    AgentConfig agent;
    std::vector<double> weights;  ///< by LoadedGame::behaviours, and then the skill if it has one
    Seed seed = 1;
    std::uint64_t first_game = 0;
    std::uint64_t games = 1;
    Unsaid unsaid = {};
};

struct SoloResult {
    std::vector<std::string> statistics;
    Tally tally;  ///< after an interruption, of the first games only
};

/// Gets each game in turn, with its Result::recording.
using Recorder = std::function<void(std::uint64_t game, const Result&)>;

[[nodiscard]] SoloResult play_solo(const Solo& solo, const LoadedGame& level, Executor& executor,
                                   const Watcher& watcher = {}, const Recorder& record = {});

/// Loads the game and plays it. `record` is the folder for an action log of each game, game-N.actions. All input is
/// checked, with InputError, before a game is played. A request to stop ends the games early, and keeps what was done.
[[nodiscard]] SoloResult play_files(const Solo& solo, const GameSources& sources,
                                    const std::optional<std::filesystem::path>& record, const Means& means);

}  // namespace troupe
