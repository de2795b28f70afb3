#pragma once

#include <optional>
#include <span>

#include "studies/teams/maps.hpp"
#include "studies/teams/study.hpp"
#include "studies/teams/trial.hpp"

namespace troupe::teams_study {

/// A map, with those of its searches that are done.
struct Row {
    Map map;
    std::optional<Figures> published;
    std::optional<Figures> automatic;
};

[[nodiscard]] WriteUp write_up(const Request& request, std::span<const Row> rows);

}  // namespace troupe::teams_study
