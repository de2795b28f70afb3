#include "core/json/writer.hpp"
#include "experiments/search/archive_file.hpp"

namespace troupe {
namespace {

Json elite_json(const Elite& elite, const Roster& roster) {
    Json json = {{"id", elite.id}, {"cell", elite.cell}, {"genome", Json::object()}};
    for (std::size_t i = 0; i < elite.genome.size(); ++i) json["genome"][roster.genes[i]] = elite.genome[i];
    for (std::size_t i = 0; i < elite.features.size(); ++i)
        json["features"][roster.features[i].name] = elite.features[i];
    json["fitness"] = elite.fitness;
    json["objective"] = elite.objective;
    json["games"] = elite.games;
    json["stats"] = stats_json(roster.statistics, elite.stats, elite.games);
    for (const std::vector<double>& heat_map : elite.heat_maps) {
        Json& tiles = json["heat_maps"].emplace_back(Json::array());
        for (const double visits : heat_map) tiles.push_back(json_number(visits));
    }
    for (const auto& [name, text] : elite.texts) json[name] = text;
    return json;
}

}  // namespace

Json elites_json(std::span<const Elite> elites, const Roster& roster) {
    Json json = Json::array();
    for (const Elite& elite : elites) json.push_back(elite_json(elite, roster));
    return json;
}

std::string archive_text(const Json& config, const Json& members, const Roster& roster) {
    Json json = {{"format", kArchiveFormat},
                 {"version", kArchiveVersion},
                 {"config", config},
                 {"finished", roster.finished},
                 {"games_played", roster.games_played}};
    json.update(members);
    Json& history = json["history"] = Json::array();
    for (const auto& [games, elites, coverage, qd_score] : roster.history)
        history.push_back({{"games", games}, {"elites", elites}, {"coverage", coverage}, {"qd_score", qd_score}});
    json["elites"] = elites_json(roster.elites, roster);
    return laid_out(json);
}

ArchiveFiles archive_files(const std::filesystem::path& folder) {
    return {.json = folder / "archive.json", .csv = folder / "archive.csv", .page = folder / "report.html"};
}

}  // namespace troupe
