#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "experiments/authors/levels.hpp"
#include "experiments/team/from_files.hpp"
#include "report/documents.hpp"

namespace troupe::report {

/// What is wanted of a result file.
struct Request {
    bool svg = false;  ///< pictures, as well as the page
    Means means;

    std::optional<std::string> axes;  ///< of the map's picture, as parse_axes() reads them

    // Only a team takes these.
    std::optional<std::uint64_t> elite;  ///< the only one whose heat map is drawn
    authors::GameChoice chosen;
};

/// The page and the pictures of any result file, or of the one in that folder. Throws InputError.
[[nodiscard]] Bundle report_on(const std::filesystem::path& path, const Request& request);

}  // namespace troupe::report
