#include <fmt/format.h>

#include "core/json/writer.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/plan_json.hpp"
#include "experiments/search/qd_score.hpp"

namespace troupe {
namespace {

/// Without its heat maps.
Json elite_json(const Elite& elite, const Roster& roster) {
    Json json = {{"id", elite.id}, {"cell", elite.cell}, {"genome", Json::object()}};
    for (std::size_t i = 0; i < elite.genome.size(); ++i) json["genome"][roster.genes[i]] = elite.genome[i];
    for (std::size_t i = 0; i < elite.features.size(); ++i)
        json["features"][roster.features[i].name] = elite.features[i];
    json["fitness"] = elite.fitness;
    json["objective"] = elite.objective;
    json["games"] = elite.games;
    json["confidence"] = elite.confidence ? Json(*elite.confidence) : Json();
    for (std::size_t i = 0; i < elite.beliefs.size(); ++i) {
        const auto [mean, variance] = elite.beliefs[i];
        Json& estimates = json["estimates"];
        (i == 0 ? estimates["fitness"] : estimates["features"][roster.features[i - 1].name]) = {{"mean", mean},
                                                                                                {"variance", variance}};
    }
    json["stats"] = stats_json(roster.statistics, elite.stats, elite.games);
    for (const auto& [name, text] : elite.texts) json[name] = text;
    return json;
}

/// As compact() would give it, but without a Json for each tile.
std::string heat_map_text(const Sparse<double>& map) {
    std::string text;
    std::size_t written = 0;
    const auto zeros_until = [&](std::size_t tile) {
        for (; written < tile; ++written) text += ",0";
    };
    for (const auto& [tile, visits] : map.entries()) {
        zeros_until(tile);
        text += ',' + json_number(visits).dump();
        ++written;
    }
    zeros_until(map.size());
    return text.replace(0, 1, "[") + ']';
}

void put_elite(const Elite& elite, const Roster& roster, const std::function<void(std::string_view)>& put) {
    const std::string members = compact(elite_json(elite, roster));
    put(std::string_view(members).substr(0, members.size() - 1));
    for (const Sparse<double>& map : elite.heat_maps) {
        put(&map == &elite.heat_maps.front() ? fmt::format(",\"{}\":[", kHeatMapsKey) : ",");
        put(heat_map_text(map));
    }
    put(elite.heat_maps.empty() ? "}" : "]}");
}

/// All but the elites.
void add_findings(Json& json, const Roster& roster) {
    if (roster.worst) {
        json["worst"] = json_number(*roster.worst);
        json["qd_score"] = expected_qd_score(roster.elites, *partition_of(roster), *roster.worst, roster.minimise);
    }
    if (const std::optional<double> expected = expected_to_hold(roster.elites)) json["expected"] = *expected;
    for (const Goal& goal : roster.further_goals) json["further_fitness"].push_back(goal_json(goal));
    if (roster.shares_cells) json["shares_cells"] = true;
    if (!roster.centroids.empty()) json["centroids"] = roster.centroids;
    Json& history = json["history"] = Json::array();
    for (const Milestone& point : roster.history) history.push_back(milestone_json(point));
    for (const auto& [games, ids] : roster.stages) json["stages"].push_back({{"games", games}, {"elites", ids}});
    for (const Elite& elite : roster.former) {
        Json& own = json["former_elites"].emplace_back(Json{{"id", elite.id}, {"genome", elite.genome}});
        for (const auto& [name, text] : elite.texts) own[name] = text;
    }
}

}  // namespace

Json milestone_json(const Milestone& point) {
    Json json = {
        {"games", point.games}, {"elites", point.elites}, {"coverage", point.coverage}, {"qd_score", point.qd_score}};
    if (point.expected) json["expected"] = *point.expected;
    return json;
}

Json elites_json(std::span<const Elite> elites, const Roster& roster) {
    Json json = Json::array();
    for (const Elite& elite : elites) {
        Json& own = json.emplace_back(elite_json(elite, roster));
        for (const Sparse<double>& map : elite.heat_maps) own[kHeatMapsKey].push_back(Json::parse(heat_map_text(map)));
    }
    return json;
}

std::string archive_text(const Json& config, const Json& members, const Roster& roster) {
    std::string text;
    archive_pieces(config, members, roster)([&text](std::string_view piece) { text += piece; });
    return text;
}

Pieces archive_pieces(const Json& config, const Json& members, const Roster& roster) {
    Json json = {{"format", kArchiveFormat},
                 {"version", kArchiveVersion},
                 {"config", config},
                 {"finished", roster.finished},
                 {"games_played", roster.games_played}};
    json.update(members);
    add_findings(json, roster);
    json["elites"] = Json::array();

    // The elites go between the last brackets, as laid_out() would put them.
    return [frame = laid_out(json), &roster](const std::function<void(std::string_view)>& put) {
        const std::size_t end = frame.rfind(']');
        put(std::string_view(frame).substr(0, end));
        for (const Elite& elite : roster.elites) {
            put(&elite == &roster.elites.front() ? "\n    " : ",\n    ");
            put_elite(elite, roster, put);
        }
        if (!roster.elites.empty()) put("\n  ");
        put(std::string_view(frame).substr(end));
    };
}

ArchiveFiles archive_files(const std::filesystem::path& folder) {
    return {.json = folder / "archive.json", .csv = folder / "archive.csv", .page = folder / "report.html"};
}

}  // namespace troupe
