#include "experiments/team/json.hpp"

#include "experiments/detail/json_text.hpp"
#include "experiments/team/config_json.hpp"

namespace troupe {
namespace {

using detail::Json, detail::laid_out, detail::number, detail::stats_json;

Json elite_json(const Elite& elite, const Team& team) {
    Json json = {{"id", elite.id}, {"cell", elite.cell}};
    const std::vector<std::string> genes = gene_names(team.config);
    for (std::size_t i = 0; i < elite.genome.size(); ++i) json["genome"][genes[i]] = elite.genome[i];
    for (std::size_t i = 0; i < elite.features.size(); ++i) {
        json["features"][team.config.features[i].name] = elite.features[i];
    }
    json["fitness"] = elite.fitness;
    json["objective"] = elite.objective;
    json["games"] = elite.games;
    json["stats"] = stats_json(team.vocabulary.statistics, elite.stats, elite.games);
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
    json["config"] = detail::config_json(team.config);
    json["finished"] = team.finished;
    json["games_played"] = team.games_played;
    json["behaviours"] = team.vocabulary.behaviours;
    json["statistics"] = team.vocabulary.statistics;
    json["game"]["text"] = team.game_text;
    for (const auto& [text, width, height] : team.levels) {
        json["levels"].push_back({{"width", width}, {"height", height}, {"text", text}});
    }
    json["history"] = Json::array();
    for (const auto& [games, elites, coverage, qd_score] : team.history) {
        json["history"].push_back(
            {{"games", games}, {"elites", elites}, {"coverage", coverage}, {"qd_score", qd_score}});
    }
    json["elites"] = elites_json(team.elites, team);
    return laid_out(json);
}

std::string run_json(const Team& team, const ArchiveFiles& files) {
    return laid_out({{"archive", files.json.string()},
                     {"csv", files.csv.string()},
                     {"report", files.page.empty() ? Json() : Json(files.page.string())},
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
                     {"stats", stats_json(result.statistics, result.tally.summaries(), result.tally.games())},
                     {"search", {{"iterations", iterations}, {"steps", steps}, {"cpu_seconds", cpu_seconds}}}});
}

}  // namespace troupe
