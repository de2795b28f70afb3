#pragma once

#include <filesystem>
#include <string>

#include "experiments/authors/levels.hpp"
#include "experiments/team/team.hpp"

/// Their result JSON: one map of elites.
namespace troupe::authors {

[[nodiscard]] bool is_result(const JsonField& root);

/// The same as the text of one of troupe's archives. It holds a game and a level only if some are chosen. Elites
/// without an id are numbered in the order of their cells. Throws InputError, which names the file, the key and the
/// cause.
[[nodiscard]] std::string archive_of_result(const JsonField& root, const GameChoice& chosen, const Means& means);

/// What archive_of_result() reads back with the same elites. Throws InputError for a team that the format cannot hold.
[[nodiscard]] std::string result_json(const Team& team, const std::string& experiment);

/// Writes that, with the file's name as the experiment's. Throws InputError if the file cannot be made, or exists
/// and may not be overwritten.
/// Nor does it replace `origin`, the file that the team was read from.
void export_result(const Team& team, const std::filesystem::path& origin, const std::filesystem::path& file,
                   bool overwrite);

}  // namespace troupe::authors
