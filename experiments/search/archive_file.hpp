#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "experiments/search/roster.hpp"

/// What the archives of all kinds of search have in common.
namespace troupe {

inline constexpr std::string_view kArchiveFormat = "troupe-archive";
/// It goes up only when a field changes its meaning or goes away. Readers pass over fields that they don't know.
inline constexpr int kArchiveVersion = 1;
inline constexpr std::size_t kMostArchiveBytes = 1'000'000'000;

/// The page of an archive holds this, and then a text that only archives of the same search share.
inline constexpr std::string_view kSearchMark = "troupe-team-search:";

struct ArchiveFiles {
    std::filesystem::path json;
    std::filesystem::path csv;
    std::filesystem::path page;
};

[[nodiscard]] ArchiveFiles archive_files(const std::filesystem::path& folder);

/// The text of archive.csv: a row for each elite, in the columns of pyribs.
[[nodiscard]] std::string archive_csv(const Roster& roster);

/// What `troupe run --json` prints.
[[nodiscard]] std::string run_json(const Roster& roster, const ArchiveFiles& files);

namespace detail {

class JsonField;

/// `path` is an archive's file, or the folder of a run. Throws InputError.
[[nodiscard]] JsonField read_archive_json(const std::filesystem::path& path);
/// Refuses a file that is not an archive, of whatever kind, or is of a newer version.
void check_archive_format(const JsonField& root);

[[nodiscard]] nlohmann::ordered_json elites_json(std::span<const Elite> elites, const Roster& roster);
/// Adds the history and the elites.
void add_findings(nlohmann::ordered_json& archive, const Roster& roster);
/// Fills a roster that has its names and features.
void read_findings(const JsonField& root, Roster& roster);

/// An archive that names its own genes and fitness, so that read_roster() need not know its kind. The members of
/// `inputs` become the archive's.
[[nodiscard]] std::string archive_text(const nlohmann::ordered_json& config, const nlohmann::ordered_json& inputs,
                                       const Roster& roster);
[[nodiscard]] Roster read_roster(const JsonField& root);

}  // namespace detail
}  // namespace troupe
