#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "experiments/authors/levels.hpp"
#include "experiments/explorers/showcase.hpp"
#include "experiments/external/config.hpp"
#include "experiments/levels/gallery.hpp"
#include "experiments/open.hpp"
#include "experiments/team/showcase.hpp"
#include "playtest/campaign.hpp"
#include "playtest/survey/survey.hpp"

/// An archive holds no replays, since they follow from it. They are played here, so that a report only has to draw.
namespace troupe {

/// What commands call their results.
inline constexpr std::array<std::string_view, 3> kResultNames{"archive.json", "playtest.json", "survey.json"};

struct TeamDisplay {
    Team team;
    Showcase showcase;
    std::string program;                 ///< for the commands that it suggests
    bool holds_game = true;              ///< false if its file only names one
    std::optional<std::uint64_t> elite;  ///< the only one whose heat map is wanted
};

struct ExternalDisplay {
    external::Config config;
    Roster roster;
};

/// An archive whose elites are points of a benchmark.
struct BenchmarkDisplay {
    JsonField archive;
};

/// All that is shown of one result file.
struct Display {
    std::filesystem::path file;
    std::vector<Feature> axes;  ///< of a search's map
    std::variant<TeamDisplay, explorer::Showcase, levels::Gallery, ExternalDisplay, BenchmarkDisplay,
                 playtest::Playtest, playtest::Campaign, explorer::Survey>
        content;
};

struct DisplayRequest {
    std::optional<std::string> axes;  ///< as parse_axes() reads them
    // Only a team takes these.
    std::optional<std::uint64_t> elite;
    authors::GameChoice chosen;
    bool is_warned = false;  ///< of the faults in its game, as after its search
};

/// Of any result file, or of the one in that folder. Throws InputError, and Interrupted.
[[nodiscard]] Display display_of(const std::filesystem::path& path, const DisplayRequest& request, const Means& means);

/// The same file, checked, but with nothing played. Throws InputError.
[[nodiscard]] ResultFile checked_result(const std::filesystem::path& path, const authors::GameChoice& chosen,
                                        const Means& means);

}  // namespace troupe
