#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// Where the pages and pictures of result files go.
namespace troupe::report {

struct Document {
    std::string name;  ///< of its file
    std::string text;
    std::string mark;  ///< if not empty, a file that holds it is an earlier edition, and may be replaced
    /// It was made without the game, so an earlier edition may well have more, and stays.
    bool is_makeshift = false;
};

/// All that was made of one result file.
struct Bundle {
    std::filesystem::path source;
    std::vector<Document> documents;
};

/// Writes each bundle to `out`, or beside its source, and returns the files. Bundles that share a folder put their
/// source's name before their own. Throws InputError, and writes nothing, if another file is in the way.
[[nodiscard]] std::vector<std::filesystem::path> write_bundles(std::span<const Bundle> bundles,
                                                               const std::optional<std::filesystem::path>& out,
                                                               bool overwrite);

/// What `troupe report` prints of them.
[[nodiscard]] std::string files_text(std::span<const std::filesystem::path> files);
[[nodiscard]] std::string files_json(std::span<const std::filesystem::path> files);

}  // namespace troupe::report
