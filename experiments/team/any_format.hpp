#pragma once

#include <filesystem>

#include "experiments/authors/levels.hpp"
#include "experiments/team/team.hpp"
#include "experiments/watcher.hpp"

/// Configs and teams, from files in troupe's format or in the authors'. All throw InputError.
namespace troupe {

/// A JSON config, or the authors' key=value config. Only the latter takes `chosen`.
[[nodiscard]] TeamConfig open_config(const std::filesystem::path& file, const authors::GameChoice& chosen,
                                     const Watcher& watcher);

/// An archive.json, the folder that holds one, or the authors' result JSON. Only the last takes `chosen`, and without
/// it the team has no texts of its game and level.
[[nodiscard]] Team open_team(const std::filesystem::path& path, const authors::GameChoice& chosen = {});

/// What playing a team takes: its behaviours, and for its own games also its game and its features.
enum class Parts { behaviours, all };

/// For a team that another program made with parts of its own, a message that names one. Otherwise it is empty.
[[nodiscard]] std::string lacking_part(const Team& team, Parts needed);

namespace detail {
/// These take a file that is already read.
[[nodiscard]] Team open_team(const JsonField& root, const std::filesystem::path& file,
                             const authors::GameChoice& chosen);
[[nodiscard]] Team open_playable_team(const JsonField& root, const std::filesystem::path& path,
                                      const authors::GameChoice& chosen);
[[nodiscard]] TeamConfig open_config(const Source& source, const authors::GameChoice& chosen, const Watcher& watcher);
/// False for a config of the authors' key=value lines.
[[nodiscard]] bool is_json(const Source& source);
}  // namespace detail

/// As open_team(), but refuses a team without those texts.
[[nodiscard]] Team open_playable_team(const std::filesystem::path& path, const authors::GameChoice& chosen);

}  // namespace troupe
