#include "experiments/team/config_json.hpp"

namespace troupe::detail {
namespace {

Json feature_json(const Feature& feature) {
    Json json = {{"name", feature.name}};
    if (feature.min) json["min"] = number(*feature.min);
    if (feature.max) json["max"] = number(*feature.max);
    if (feature.bucket) json["bucket"] = *feature.bucket;
    if (feature.bins) json["bins"] = *feature.bins;
    return json;
}

Json search_json(const SearchConfig& search) {
    Json json = {{"algorithm", kAlgorithmNames[static_cast<std::size_t>(search.algorithm)]}};
    if (search.algorithm == Algorithm::map_elites) json["random"] = search.random;
    if (search.budget) {
        json["budget"] = *search.budget;
    } else if (search.algorithm == Algorithm::map_elites) {
        json["iterations"] = search.iterations;
    }
    return json;
}

}  // namespace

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
    for (const Feature& feature : config.features) json["features"].push_back(feature_json(feature));
    json["fitness"] = kFitnessNames[static_cast<std::size_t>(config.fitness)];
    json["search"] = search_json(config.search);
    json["seed"] = config.seed;
    return json;
}

}  // namespace troupe::detail
