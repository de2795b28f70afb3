#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "experiments/authors/levels.hpp"
#include "experiments/search/retrial.hpp"
#include "experiments/team/from_files.hpp"

/// `run`, `team` and `verify`, for a file of whatever kind of search. All throw InputError. Only files in the authors'
/// formats take `chosen`.
namespace troupe {

struct SearchRequest {
    RunRequest run;
    authors::GameChoice chosen;
    /// Makes the text of report.html from an archive's file, where `run.page` does not serve.
    std::function<std::string(const std::filesystem::path&)> page;
};

struct Searched {
    Roster roster;
    ArchiveFiles files;  ///< `page` is empty if none was written
};

[[nodiscard]] Searched search_file(const SearchRequest& request, const Means& means);

/// What another rank needs to play the games of a search: `brief` is what search_file() gave to `means.ranks`.
[[nodiscard]] std::shared_ptr<const Evaluator> evaluator_for(const std::string& brief, const Means& means);

/// `path` is an archive, or its folder.
[[nodiscard]] Roster open_roster(const std::filesystem::path& path, const authors::GameChoice& chosen = {});

struct Verified {
    Roster roster;
    Verification verification;
};

[[nodiscard]] Verified verify_file(const std::filesystem::path& path, const authors::GameChoice& chosen,
                                   const VerifyRequest& request, const Means& means);

}  // namespace troupe
