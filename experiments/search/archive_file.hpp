#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/files.hpp"
#include "core/json/reader.hpp"
#include "experiments/search/roster.hpp"

/// What the archives of all kinds of search have in common.
namespace troupe {

inline constexpr std::string_view kArchiveFormat = "troupe-archive";
/// It goes up only when a field changes its meaning or goes away. Readers pass over fields that they don't know.
inline constexpr int kArchiveVersion = 1;
inline constexpr std::size_t kMostArchiveBytes = 1'000'000'000;
/// On a large level these are nearly all zeros, which only the file holds.
inline constexpr std::string_view kHeatMapsKey = "heat_maps";

/// The page of an archive holds this, and then a text that only archives of the same search share.
inline constexpr std::string_view kSearchMark = "troupe-team-search:";

struct ArchiveFiles {
    std::filesystem::path json;
    std::filesystem::path csv;
    std::filesystem::path page;
};

[[nodiscard]] ArchiveFiles archive_files(const std::filesystem::path& folder);

/// The text of archive.csv: a row for each elite, in the columns of pyribs, and then in named ones.
[[nodiscard]] std::string archive_csv(const Roster& roster);

/// `members` follow the config: what Experiment::names() and Experiment::inputs() give. Equal rosters give equal bytes.
[[nodiscard]] std::string archive_text(const Json& config, const Json& members, const Roster& roster);
/// The same, an elite at a time. The roster must outlive it.
[[nodiscard]] Pieces archive_pieces(const Json& config, const Json& members, const Roster& roster);

[[nodiscard]] Json milestone_json(const Milestone& point);
[[nodiscard]] Json elites_json(std::span<const Elite> elites, const Roster& roster);

// These throw InputError, which names the file and the key.

/// Refuses a file that is not an archive, of whatever kind, or is of a newer version.
void check_archive_format(const JsonField& root);

/// Of a config, in lower case. One that names none is a team's.
[[nodiscard]] std::string kind_of_config(const JsonField& config);
[[nodiscard]] std::string kind_of_archive(const JsonField& root);

/// Fills a roster that has its names and features.
void read_findings(const JsonField& root, Roster& roster);

/// For an archive with the default Experiment::names().
[[nodiscard]] Roster read_roster(const JsonField& root);

}  // namespace troupe
