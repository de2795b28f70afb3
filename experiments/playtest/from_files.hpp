#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "experiments/playtest/run.hpp"
#include "experiments/team/from_files.hpp"

/// A playtest, from the files that a user names to the files of its result.
namespace troupe::playtest {

/// A junit.xml that holds this is a playtest's.
inline constexpr std::string_view kSuiteName = "troupe playtest";

struct Request {
    std::optional<std::filesystem::path> archive;  ///< without it, the default testers play
    std::optional<std::string> game;               ///< without it, the archive's
    std::string level;
    std::optional<std::string> baseline_game;
    std::optional<std::string> baseline_level;
    bool all = false;       ///< every elite plays
    bool any_game = false;  ///< even if the team was bred in quite another
    Plan plan;
    std::optional<std::filesystem::path> accept;
    std::optional<std::filesystem::path> out;  ///< without it, a new folder under runs/
    /// These make the texts of report.html and junit.xml.
    std::function<std::string(const Playtest&)> page;
    std::function<std::string(const Playtest&)> junit;
};

struct Finished {
    Playtest playtest;
    std::filesystem::path folder;
};

/// All input is checked, with InputError, before a game is played. An earlier playtest in the folder is replaced, as a
/// test runner would; any other file only if `means` says so.
[[nodiscard]] Finished playtest_files(const Request& request, const Means& means);

}  // namespace troupe::playtest
