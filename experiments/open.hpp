#pragma once

#include <filesystem>

#include "core/json/reader.hpp"
#include "experiments/authors/levels.hpp"
#include "games/source.hpp"

/// Where users' files come in. Those in the authors' formats are translated here, and only they take `chosen`.
/// All throw InputError.
namespace troupe {

/// A config as JSON, under the file's own name.
[[nodiscard]] Source open_config(Source source, const authors::GameChoice& chosen, const Means& means);

struct ResultFile {
    std::filesystem::path path;
    JsonField root;
    std::optional<std::string> translation = {};  ///< if the file is in the authors' format, the text of `root`
};

/// `path` is a result of any format, or the folder of a run.
[[nodiscard]] ResultFile open_result(const std::filesystem::path& path, const authors::GameChoice& chosen,
                                     const Means& means);

}  // namespace troupe
