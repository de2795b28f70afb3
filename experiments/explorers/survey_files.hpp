#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/explorers/survey.hpp"
#include "experiments/watcher.hpp"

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

    Seed seed = 1;
    int threads = 1;
    std::optional<std::filesystem::path> out;  ///< without it, a new folder under runs/
    bool overwrite = false;                    ///< even files that are not an earlier survey's
    std::string (*page)(const Survey&) = nullptr;
    std::string_view page_mark;  ///< what every such page holds
};

struct FinishedSurvey {
    Survey survey;
    std::filesystem::path folder;
};

/// Surveys the level, and writes survey.json and report.html. Throws InputError.
[[nodiscard]] FinishedSurvey survey_files(const SurveyRequest& request, const Watcher& watcher);

}  // namespace troupe::explorer
