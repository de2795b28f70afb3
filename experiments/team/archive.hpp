#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "experiments/team/team.hpp"

namespace troupe {

inline constexpr std::string_view kArchiveFormat = "troupe-archive";
/// It goes up only when a field changes its meaning or goes away. Readers pass over fields that they don't know.
inline constexpr int kArchiveVersion = 1;
inline constexpr std::size_t kMostArchiveBytes = 1'000'000'000;

/// The text of archive.json. Equal teams give equal bytes.
[[nodiscard]] std::string archive_json(const Team& team);

/// The text of archive.csv: a row for each elite, in the columns of pyribs.
[[nodiscard]] std::string archive_csv(const Team& team);

/// Reads what archive_json() wrote. Throws InputError, which names the file and the key.
[[nodiscard]] Team parse_archive(const std::string& file, std::string_view text);

namespace detail {
[[nodiscard]] Team parse_archive(const JsonField& root);
/// Refuses a file that is not an archive, of whatever kind, or is of a newer version.
void check_archive_format(const JsonField& root);
}  // namespace detail

/// `path` is an archive.json, or the folder of a run. Throws InputError.
[[nodiscard]] Team read_archive(const std::filesystem::path& path);

struct ArchiveFiles {
    std::filesystem::path json;
    std::filesystem::path csv;
    std::filesystem::path page;
};

[[nodiscard]] ArchiveFiles archive_files(const std::filesystem::path& folder);

}  // namespace troupe
