#include "experiments/team/team.hpp"

#include <fmt/format.h>

namespace troupe {

Team::operator Roster() const {
    return {.collective = "team",
            .subject = fmt::format("{}, level{} {}", config.game, config.levels.size() == 1 ? "" : "s",
                                   fmt::join(config.levels, ", ")),
            .genes = gene_names(config),
            .statistics = vocabulary.statistics,
            .features = config.features,
            .fitness = kFitnessStatistic,
            .minimise = config.fitness == Fitness::fast,
            .finished = finished,
            .games_played = games_played,
            .history = history,
            .elites = elites};
}

}  // namespace troupe
