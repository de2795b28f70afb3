#include "experiments/search/experiment.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/json/writer.hpp"
#include "experiments/search/features.hpp"

namespace troupe {

std::optional<double> Experiment::worst_fitness() const {
    const Goal& goal = plan().fitness.at(0);
    return goal.worst ? goal.worst : known_worst(goal);
}

std::vector<std::string> Experiment::diagnosis(const Roster& found) const {
    if (found.elites.empty()) return {"the search found nothing"};
    const std::optional<double> worst = plan().fitness.at(0).worst;
    const auto below = std::ranges::count_if(found.elites, [&](const Elite& elite) {
        return worst && (found.minimise ? elite.fitness > *worst : elite.fitness < *worst);
    });
    if (below == 0) return {};
    return {
        fmt::format("the 'worst' of {} is better than {} of the {} elites, which add nothing to the QD score; "
                    "change it, or leave it out",
                    *worst, below, found.elites.size())};
}

Feature Experiment::settled(const Feature& feature, std::span<const Summary> seen) const {
    return completed(feature, {}, seen);
}

Json Experiment::names() const {
    const Roster roster = blank();
    return {
        {"collective", roster.collective}, {"subject", roster.subject},
        {"genes", roster.genes},           {"statistics", roster.statistics},
        {"texts", roster.texts},           {"fitness", {{"statistic", roster.fitness}, {"minimise", roster.minimise}}}};
}

RunIdentity Experiment::identity() const { return {.config = compact(config(blank())), .levels = {compact(inputs())}}; }

}  // namespace troupe
