#include "experiments/team/json.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

namespace troupe {
namespace {

using Json = nlohmann::ordered_json;

/// A whole number is written without ".0", as a person would in a config.
Json number(double value) {
    const bool is_whole = value == std::floor(value) && std::abs(value) <= kLargestBound;
    return is_whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// A path need not be UTF-8, which JSON must be.
std::string compact(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// A line for each member, and for each object in a member's list: short enough to read, and kind to diff and grep.
std::string laid_out(const Json& object) {
    std::string text;
    for (const auto& member : object.items()) {
        text += (text.empty() ? "{\n  " : ",\n  ") + compact(member.key()) + ": ";
        const Json& value = member.value();
        if (value.is_array() && !value.empty() && value.front().is_object()) {
            for (const Json& item : value) text += (&item == &value.front() ? "[\n    " : ",\n    ") + compact(item);
            text += "\n  ]";
        } else {
            text += compact(value);
        }
    }
    return text + "\n}\n";
}

Json feature_json(const Feature& feature) {
    Json json = {{"name", feature.name}};
    if (feature.min) json["min"] = number(*feature.min);
    if (feature.max) json["max"] = number(*feature.max);
    if (feature.bucket) json["bucket"] = *feature.bucket;
    if (feature.bins) json["bins"] = *feature.bins;
    return json;
}

Json config_json(const TeamConfig& config) {
    Json json = {{"kind", "team"}, {"game", config.game}, {"level", config.level}};
    json["agent"] = {{"type", kAgentNames[static_cast<std::size_t>(config.agent.type)]},
                     {"iterations", config.agent.iterations}};
    json["genome"] = "paper";
    json["behaviours"] = config.behaviours;
    if (config.enemies) json["enemies"] = *config.enemies;
    if (config.items) json["items"] = *config.items;
    json["games"] = config.games;
    for (const Feature& feature : config.features) json["features"].push_back(feature_json(feature));
    json["fitness"] = kFitnessNames[static_cast<std::size_t>(config.fitness)];
    json["search"] = {
        {"algorithm", "map-elites"}, {"random", config.search.random}, {"iterations", config.search.iterations}};
    json["seed"] = config.seed;
    return json;
}

Json stats_json(const std::vector<std::string>& names, const std::vector<Summary>& summaries) {
    Json json = Json::object();
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        const auto& [mean, sd, min, max] = summaries[i];
        json[names[i]] = {{"mean", mean}, {"sd", sd}, {"min", min}, {"max", max}};
    }
    return json;
}

Json elite_json(const Elite& elite, const Team& team) {
    Json json = {{"id", elite.id}, {"cell", elite.cell}};
    for (std::size_t i = 0; i < elite.genome.size(); ++i) json["genome"][team.config.behaviours[i]] = elite.genome[i];
    for (std::size_t i = 0; i < elite.features.size(); ++i) {
        json["features"][team.config.features[i].name] = elite.features[i];
    }
    json["fitness"] = elite.fitness;
    json["objective"] = elite.objective;
    json["games"] = elite.games;
    json["stats"] = stats_json(team.vocabulary.statistics, elite.stats);
    for (const std::vector<double>& heat_map : elite.heat_maps) {
        Json& tiles = json["heat_maps"].emplace_back(Json::array());
        for (const double visits : heat_map) tiles.push_back(number(visits));
    }
    return json;
}

Json elites_json(const std::vector<Elite>& elites, const Team& team) {
    Json json = Json::array();
    for (const Elite& elite : elites) json.push_back(elite_json(elite, team));
    return json;
}

}  // namespace

std::string archive_json(const Team& team) {
    Json json = {{"format", kArchiveFormat}, {"version", kArchiveVersion}};
    json["config"] = config_json(team.config);
    json["finished"] = team.finished;
    json["games_played"] = team.games_played;
    json["behaviours"] = team.vocabulary.behaviours;
    json["statistics"] = team.vocabulary.statistics;
    json["game"]["text"] = team.game_text;
    for (const auto& [text, width, height] : team.levels) {
        json["levels"].push_back({{"width", width}, {"height", height}, {"text", text}});
    }
    json["elites"] = elites_json(team.elites, team);
    return laid_out(json);
}

std::string run_json(const Team& team, const ArchiveFiles& files) {
    return laid_out({{"archive", files.json.string()},
                     {"csv", files.csv.string()},
                     {"finished", team.finished},
                     {"games_played", team.games_played},
                     {"elites", team.elites.size()}});
}

std::string answer_json(const Team& team, const Answer& answer) {
    return laid_out({{"elites", elites_json(answer.elites, team)}, {"nearest", elites_json(answer.nearest, team)}});
}

std::string solo_json(const SoloResult& result) {
    const auto& [iterations, steps, cpu_seconds] = result.tally.cost();
    return laid_out({{"games", result.tally.games()},
                     {"stats", stats_json(result.statistics, result.tally.summaries())},
                     {"search", {{"iterations", iterations}, {"steps", steps}, {"cpu_seconds", cpu_seconds}}}});
}

}  // namespace troupe
