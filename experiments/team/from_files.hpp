#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "experiments/means.hpp"
#include "experiments/team/archive.hpp"
#include "experiments/team/showcase.hpp"
#include "experiments/team/solo.hpp"
#include "experiments/vgdl_arena.hpp"
#include "experiments/watcher.hpp"

/// Whole jobs on VGDL games, from the files that a user names to the files of results. All input is checked, with
/// InputError, before a game is played. An interruption ends the games early, and what was done is kept.
namespace troupe {

/// An arena for each level of a team's config. `games` is the size of the job, by which the engine is chosen.
[[nodiscard]] std::vector<Arena> load_levels(const TeamConfig& config, const Source& game,
                                             std::span<const Source> levels, std::uint64_t games, const Means& means);

/// The same, from the texts that a team holds.
[[nodiscard]] std::vector<Arena> load_levels(const Team& team, std::uint64_t games, const Means& means);

/// With replays, unless the team holds no text of its game.
[[nodiscard]] Showcase make_showcase(const Team& team, const Means& means);

struct RunRequest {
    std::filesystem::path config;
    std::optional<std::filesystem::path> out;  ///< without it, a new folder under runs/
    std::optional<Seed> seed;                  ///< in place of the config's
    bool resume = false;                       ///< go on from the checkpoint in `out`, if there is one
    /// Makes the text of report.html. Without it, there is none.
    std::function<std::string(const Team&, const Showcase&)> page;
};

struct Run {
    Team team;
    ArchiveFiles files;  ///< `page` is empty if none was written
};

/// Evolves a team, and writes its archive. `config` was read from `request.config`, to which its paths are relative.
[[nodiscard]] Run run_config(TeamConfig config, const RunRequest& request, const Means& means);

struct PlayRequest {
    std::string game;
    std::string level;
    Solo solo;
    std::optional<std::filesystem::path> record;  ///< the folder for an action log of each game, game-N.actions
};

[[nodiscard]] SoloResult play_files(const PlayRequest& request, const Means& means);

}  // namespace troupe
