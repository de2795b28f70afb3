#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "experiments/search/archive_file.hpp"
#include "experiments/team/team.hpp"

namespace troupe {

/// The text of archive.json. Equal teams give equal bytes.
[[nodiscard]] std::string archive_json(const Team& team);

/// Reads what archive_json() wrote. Throws InputError, which names the file and the key.
[[nodiscard]] Team parse_archive(const std::string& file, std::string_view text);

namespace detail {
[[nodiscard]] Team parse_archive(const JsonField& root);
}  // namespace detail

/// `path` is an archive.json, or the folder of a run. Throws InputError.
[[nodiscard]] Team read_archive(const std::filesystem::path& path);

}  // namespace troupe
