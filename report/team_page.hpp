#pragma once

#include <cstddef>
#include <string>

#include "experiments/team/showcase.hpp"

namespace troupe::report {

/// What a page's data may take. With the page's own code, that is under 10 MB.
inline constexpr std::size_t kTeamPageBytes = 9'000'000;

/// How `troupe watch` is told of the team, from the folder that holds its file.
struct TeamFile {
    std::string name = "archive.json";
    bool holds_game = true;
    std::string program = "troupe";
    bool is_outside = false;  ///< its game is a command, which an archive alone never runs
};

/// A text that only teams of this config, game and levels share. A page holds it, to be known as theirs.
[[nodiscard]] std::string search_mark(const Team& team);

/// The TeamPage of report/page/data.ts. Statistics always have room. What is left of `most_bytes` goes to the levels,
/// then to replays and then to heat maps, in the showcase's order of elites.
[[nodiscard]] std::string team_page_json(const Team& team, const Showcase& showcase, const TeamFile& file = {},
                                         std::size_t most_bytes = kTeamPageBytes);

[[nodiscard]] std::string team_html(const Team& team, const Showcase& showcase, const TeamFile& file = {});

/// Whether the elites' heat maps are of that level's size. They are not if the authors' team is given another level.
[[nodiscard]] bool heat_maps_fit(const Team& team, const Showcase& showcase);

}  // namespace troupe::report
