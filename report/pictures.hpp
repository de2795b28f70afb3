#pragma once

#include <vector>

#include "experiments/team/showcase.hpp"
#include "playtest/playtest.hpp"
#include "report/documents.hpp"

/// The SVG files of each kind of result.
namespace troupe::report {

/// The heat map of an elite on each level, unless they do not fit the levels at hand.
[[nodiscard]] std::vector<Document> elite_pictures(const Team& team, const Showcase& showcase, const Elite& elite);

/// The team's heat map on the level and on its baseline, on one scale.
[[nodiscard]] std::vector<Document> playtest_pictures(const playtest::Playtest& playtest);

}  // namespace troupe::report
