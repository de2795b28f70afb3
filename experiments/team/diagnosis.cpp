#include "experiments/team/diagnosis.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include <fmt/format.h>

#include "core/names.hpp"
#include "experiments/search/qd_score.hpp"
#include "experiments/team/config.hpp"

namespace troupe {
namespace {

/// At this many standard errors to a cell, a fifth of all means are measured in the wrong one.
constexpr double kLeastErrorsACell = 4;

std::vector<double> standard_errors(const Roster& team, const std::string& name) {
    const std::size_t statistic = place_of("statistic", name, team.statistics);
    std::vector<double> errors;
    for (const Elite& elite : team.elites) errors.push_back(elite.stats[statistic].standard_error(elite.games));
    return errors;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

std::optional<std::string> narrow_cells(const Roster& team, std::size_t place) {
    const Feature& feature = team.features[place];
    const double width = feature.bucket ? static_cast<double>(*feature.bucket)
                                        : (*feature.max - *feature.min) / static_cast<double>(*feature.bins);
    std::vector<double> errors = standard_errors(team, feature.name);
    for (std::size_t i = 0; i < errors.size(); ++i) {
        if (const Elite& elite = team.elites[i]; elite.confidence)
            errors[i] = std::sqrt(elite.beliefs[1 + place].variance);
    }
    // Pooled, since a few games are often all alike by chance.
    const double error = std::sqrt(std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0) /
                                   static_cast<double>(errors.size()));
    const double needed = kLeastErrorsACell * error;
    if (needed <= width) return std::nullopt;
    return fmt::format(
        "the cells of {} are {:.4g} wide, and a typical elite's mean is uncertain by {:.3g}, so many will move on "
        "replay; make them {:.4g} wide, or play {:.0f} times the games",
        in_quotes(feature.name), width, error, feature.bucket ? std::ceil(needed) : needed,
        std::ceil(needed * needed / (width * width)));
}

std::optional<std::string> idle_fitness(const Roster& team) {
    constexpr std::size_t kLeastElites = 3;
    if (team.elites.size() < kLeastElites) return std::nullopt;
    std::vector<double> fitnesses;
    for (const Elite& elite : team.elites) fitnesses.push_back(elite.fitness);
    const double typical = median(fitnesses);
    const std::vector<double> errors = standard_errors(team, team.fitness);

    // Chance alone puts one in twenty beyond two standard errors.
    std::size_t apart = 0;
    for (std::size_t i = 0; i < fitnesses.size(); ++i)
        apart += std::abs(fitnesses[i] - typical) > 2 * errors[i] ? 1 : 0;
    if (10 * apart > fitnesses.size()) return std::nullopt;
    return fmt::format("fitness tells nothing apart: {}, so chance decided who holds a cell",
                       team.fitness == kFitnessStatistic
                           ? fmt::format("the games of nearly every elite last about {:.0f} ticks", typical)
                           : fmt::format("nearly every elite's {} is about {:.4g}", in_quotes(team.fitness), typical));
}

}  // namespace

std::vector<std::string> diagnose(const Roster& team) {
    std::vector<std::string> warnings;
    if (team.elites.empty()) return warnings;
    if (std::ranges::max(team.elites, {}, &Elite::games).games == 1) {
        return {"each elite has played a single game, so its cell may be pure chance, and no error can be estimated"};
    }
    const auto size = static_cast<double>(team.elites.size());
    if (expected_to_hold(team.elites).value_or(0) < kLeastSure * size) {
        if (!team.centroids.empty())
            warnings.emplace_back("many elites will move on replay; give the CVT fewer cells, or play more games");
        for (std::size_t place = 0; place < team.features.size() && team.centroids.empty(); ++place) {
            if (auto warning = narrow_cells(team, place)) warnings.push_back(std::move(*warning));
        }
    }
    if (auto warning = idle_fitness(team)) warnings.push_back(std::move(*warning));
    return warnings;
}

}  // namespace troupe
