#include "report/roster_json.hpp"

#include <string>
#include <vector>

#include "experiments/search/archive_file.hpp"
#include "experiments/search/other_axes.hpp"
#include "experiments/search/plan_json.hpp"
#include "report/lanes.hpp"

namespace troupe::report {
namespace {

Json axes_json(const std::vector<MapAxis>& axes) {
    Json json = Json::array();
    for (const MapAxis& axis : axes) {
        std::vector<std::string> labels;
        for (const Lane& lane : axis.lanes) labels.push_back(lane.label());
        json.push_back({{"name", axis.name}, {"labels", labels}});
    }
    return json;
}

/// No more points than a chart can show, with the last among them.
Json history_json(const std::vector<Milestone>& history) {
    constexpr std::size_t kMostPoints = 1000;
    const std::size_t stride = history.size() / kMostPoints + 1;
    Json json = Json::array();
    for (std::size_t i = (history.size() + stride - 1) % stride; i < history.size(); i += stride)
        json.push_back(milestone_json(history[i]));
    return json;
}

Json page_elites_json(const Roster& roster, const std::vector<MapAxis>& axes) {
    Json all = Json::array();
    for (std::size_t place = 0; place < roster.elites.size(); ++place) {
        const Elite& elite = roster.elites[place];
        Json& json = all.emplace_back(Json{{"id", elite.id}});
        for (const MapAxis& axis : axes) json["cells"].push_back(axis.places[place]);
        json["genome"] = Json::object();
        for (std::size_t i = 0; i < roster.genes.size(); ++i) json["genome"][roster.genes[i]] = elite.genome[i];
        json["fitness"] = elite.fitness;
        json["objective"] = elite.objective;
        json["games"] = elite.games;
        if (elite.confidence) json.update({{"confidence", *elite.confidence}, {"doubtful", elite.is_doubtful()}});
        if (!roster.further_goals.empty()) json["cell"] = compact(elite.cell);
        json["stats"] = stats_json(roster.statistics, elite.stats, elite.games);
    }
    return all;
}

}  // namespace

Json roster_json(std::string_view format, std::string_view mark, const Roster& roster, const SearchConfig& search,
                 Seed seed) {
    std::vector<MapAxis> axes;
    for (const Feature& feature : all_axes(roster)) axes.push_back(map_axis(roster, feature));
    Json further = Json::array();
    for (const Goal& goal : roster.further_goals) further.push_back(goal_json(goal));
    return {{"format", format},
            {"search", mark},
            {"algorithm", search.algorithm},
            {"seed", std::to_string(seed)},
            {"finished", roster.finished},
            {"games_played", roster.games_played},
            {"fitness", fitness_phrase(roster)},
            {"further_fitness", further},
            {"cvt_cells", roster.centroids.size()},
            {"axes", axes_json(axes)},
            {"own_axes", roster.features.size()},
            {"history", history_json(roster.history)},
            {"elites", page_elites_json(roster, axes)}};
}

}  // namespace troupe::report
