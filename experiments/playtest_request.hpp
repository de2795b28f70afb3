#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "playtest/run.hpp"

/// From the files that a user names, among them a team's archive, to the playtest that they ask for.
namespace troupe::playtest {

struct Request {
    std::optional<std::filesystem::path> archive;  ///< without it, the stock testers play
    std::optional<std::string> game;               ///< without it, the archive's
    std::string level;
    std::optional<std::filesystem::path> levels;  ///< a folder, in place of the level
    std::optional<std::string> vary;              ///< such as guard.cooldown=1..5; only for one level, with no baseline
    std::optional<std::string> baseline_game;
    std::optional<std::string> baseline_level;
    std::optional<std::filesystem::path> baseline_levels;
    bool all = false;       ///< every elite plays
    bool any_game = false;  ///< even if the team was bred in quite another
    Plan plan;
    std::optional<std::filesystem::path> accept;
    std::vector<Guest> guests;
};

/// If its `level` is a project of several levels, they become its `levels`. Throws InputError.
void take_project_as_campaign(Request& request);

/// Throws InputError, also for a team that does not fit the game.
[[nodiscard]] Commission commission_of(const Request& request, const Means& given);

}  // namespace troupe::playtest
