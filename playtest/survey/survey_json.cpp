#include <algorithm>
#include <utility>

#include "core/json/writer.hpp"
#include "playtest/survey/layout_json.hpp"
#include "playtest/survey/settings_json.hpp"
#include "playtest/survey/survey.hpp"

namespace troupe::explorer {
namespace {

Json numbers(const std::vector<double>& values) {
    Json json = Json::array();
    for (const double value : values) json.push_back(json_number(value));
    return json;
}

Json named(const std::vector<std::string>& names, const std::vector<double>& values) {
    Json json = Json::object();
    for (std::size_t i = 0; i < values.size(); ++i) json[names.at(i)] = json_number(values[i]);
    return json;
}

Json walk_json(const Survey& survey, const Walk& walk) {
    std::vector<double> path;
    for (const auto [x, z] : walk.path) path.insert(path.end(), {x, z});
    return {{"stats", named(survey.statistics, walk.stats)},
            {"path", numbers(path)},
            {"ticks", walk.ticks},
            {"novelty", numbers(walk.novelty)}};
}

/// All but its walks.
Json explorer_json(const Survey& survey, const Surveyor& surveyor) {
    return {{"name", surveyor.who.name},
            {"random", surveyor.who.explorer.random},
            {"weights", named(survey.metrics, surveyor.who.explorer.weights)},
            {"stats", stats_json(survey.statistics, surveyor.stats, surveyor.walks.size())}};
}

Json likeness_json(const Likeness& likeness) {
    Json merges = Json::array();
    for (const auto& [left, right, distance] : likeness.merges) {
        merges.push_back({{"left", left}, {"right", right}, {"distance", distance}});
    }
    return {{"distances", likeness.distances}, {"merges", merges}};
}

Json runs_json(const std::vector<Footing>& ground) {
    Json runs = Json::array();
    for (auto start = ground.begin(); start != ground.end();) {
        const auto end = std::find_if(start, ground.end(), [&](Footing footing) { return footing != *start; });
        runs.insert(runs.end(), {static_cast<int>(*start), end - start});
        start = end;
    }
    return runs;
}

}  // namespace

std::string survey_json(const Survey& survey) {
    Json explorers = Json::array();
    for (const Surveyor& surveyor : survey.explorers) {
        Json& walks = explorers.emplace_back(explorer_json(survey, surveyor))["walks"];
        for (const Walk& walk : surveyor.walks) walks.push_back(walk_json(survey, walk));
    }
    Json by_spawn = Json::array();
    for (const Likeness& likeness : survey.likeness_by_spawn) by_spawn.push_back(likeness_json(likeness));
    return laid_out(
        {{"format", kSurveyFormat},
         {"version", kSurveyVersion},
         {"seed", survey.seed},
         {"settings", settings_json(survey.settings)},
         {"metrics", survey.metrics},
         {"statistics", survey.statistics},
         {"regions", {{"side", json_number(kRegionSide)}, {"columns", survey.columns}, {"rows", survey.rows}}},
         {"explorers", std::move(explorers)},
         {"heat", numbers(survey.heat)},
         {"novelty", numbers(survey.novelty)},
         {"unseen", survey.unseen},
         {"unvisited", survey.unvisited},
         {"likeness", likeness_json(survey.likeness)},
         {"likeness_by_spawn", by_spawn},
         {"ground", runs_json(survey.ground)},
         {"world", layout_json(survey.layout)}});
}

std::string survey_summary_json(const Survey& survey) {
    Json json{{"world", survey.layout.name}, {"seed", survey.seed}, {"spawns", survey.layout.spawns.size()}};
    Json explorers = Json::array();
    for (const Surveyor& surveyor : survey.explorers) explorers.push_back(explorer_json(survey, surveyor));
    if (explorers.size() == 1) json["stats"] = explorers.front().at("stats");
    json["explorers"] = explorers;
    json["objects"] = {{"all", survey.layout.objects.size()},
                       {"unseen", survey.unseen.size()},
                       {"unvisited", survey.unvisited.size()}};
    json["ground"] = {{"reachable", percent_of(survey, Footing::reachable)},
                      {"cut_off", percent_of(survey, Footing::cut_off)},
                      {"unwalkable", percent_of(survey, Footing::unwalkable)}};
    return laid_out(json);
}

}  // namespace troupe::explorer
