#include "experiments/team/config_json.hpp"

#include "experiments/search/plan_json.hpp"

namespace troupe::detail {

Json config_json(const TeamConfig& config) {
    Json json = {{"kind", "team"}, {"game", config.game}};
    json["level"] = config.levels.size() == 1 ? Json(config.levels[0]) : Json(config.levels);
    json["agent"] = {{"type", kAgentNames[static_cast<std::size_t>(config.agent.type)]},
                     {"iterations", config.agent.iterations}};
    json["genome"] = kGenomeNames[static_cast<std::size_t>(config.genome)];
    if (!config.behaviours.empty()) json["behaviours"] = config.behaviours;
    if (config.enemies) json["enemies"] = *config.enemies;
    if (config.items) json["items"] = *config.items;
    json["games"] = config.games;
    json["features"] = features_json(config.features);
    json["fitness"] = kFitnessNames[static_cast<std::size_t>(config.fitness)];
    json["search"] = search_json(config.search);
    json["seed"] = config.seed;
    return json;
}

}  // namespace troupe::detail
