#pragma once

#include <memory>
#include <span>
#include <string>

#include "experiments/means.hpp"
#include "experiments/team/search.hpp"

/// How a team search tells the other ranks of a cluster what to play.
namespace troupe::detail {

/// As JSON. It holds the texts of the game and the levels, so that the others open no file.
[[nodiscard]] std::string team_brief(TeamConfig config, const TeamSources& sources, std::span<const Arena> levels);

[[nodiscard]] std::shared_ptr<const Evaluator> team_evaluator_for(const JsonField& brief, const Means& means);

}  // namespace troupe::detail
