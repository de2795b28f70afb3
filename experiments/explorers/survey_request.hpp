#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/means.hpp"
#include "experiments/explorers/panel.hpp"
#include "playtest/survey/survey.hpp"

namespace troupe::explorer {

/// What `troupe explore` is asked. With no weights, archive or random, the panel is the eight single motives.
struct SurveyRequest {
    std::optional<std::string> world;  ///< it may be left out with an archive, which holds one
    std::vector<std::string> groups;
    std::optional<std::string> weights;
    std::optional<std::filesystem::path> archive;  ///< it goes before the weights
    std::size_t elites = 8;
    bool random = false;  ///< alone, or beside the others

    // Those not given are the archive's, or else the defaults. A fov brings the fan along.
    std::optional<double> view;
    std::optional<double> fov;
    std::optional<double> fan;
    std::optional<double> speed;
    std::optional<int> seconds;
    std::optional<std::string> wanted;  ///< types, with commas between
};

/// A survey whose files have been read.
struct Commission {
    Ground ground;
    std::vector<Panelist> panel;
};

/// Throws InputError.
[[nodiscard]] Commission commission_of(const SurveyRequest& request, const Means& means);

}  // namespace troupe::explorer
