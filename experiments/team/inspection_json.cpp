#include "experiments/team/inspection_json.hpp"

#include "experiments/detail/json_text.hpp"
#include "experiments/search/plan_json.hpp"
#include "experiments/team/json.hpp"

namespace troupe {
namespace {

using detail::Json, detail::laid_out, detail::stats_json;

Json retrial_json(const Elite& elite, const Retrial& retrial, const Roster& roster, const Verification& verification) {
    Json claimed = {{"cell", elite.cell}};
    Json json = {
        {"id", elite.id}, {"stayed", retrial.stayed}, {"within_two_se", retrial.within_two_se}, {"cell", retrial.cell}};
    for (std::size_t i = 0; i < retrial.features.size(); ++i) {
        claimed["features"][roster.features[i].name] = elite.features[i];
        json["features"][roster.features[i].name] = retrial.features[i].mean;
    }
    claimed["fitness"] = elite.fitness;
    json["fitness"] = retrial.fitness.mean;
    json["claimed"] = claimed;
    json["stats"] = stats_json(verification.statistics, retrial.stats, verification.games);
    return json;
}

}  // namespace

std::string view_json(const Roster& roster, const Answer& answer) {
    Roster view{.genes = roster.genes, .statistics = roster.statistics, .features = answer.axes};
    Json json = Json::parse(answer_json(view, answer));
    json["axes"] = detail::features_json(answer.axes);
    json["hidden"] = answer.hidden;
    return laid_out(json);
}

std::string verification_json(const Roster& roster, const Verification& verification) {
    Json replays = Json::array();
    for (std::size_t i = 0; i < roster.elites.size(); ++i) {
        replays.push_back(retrial_json(roster.elites[i], verification.retrials[i], roster, verification));
    }
    return laid_out({{"elites", roster.elites.size()},
                     {"stayed", verification.stayed},
                     {"within_two_se", verification.within_two_se},
                     {"cells", verification.cells},
                     {"claimed_qd_score", verification.claimed_qd_score},
                     {"corrected_qd_score", verification.corrected_qd_score},
                     {"games", verification.games},
                     {"replays", replays}});
}

std::string gameplay_json(std::span<const authors::PlayedLevel> levels) {
    Tally all;
    Cost cost;
    Json rows = Json::array();
    for (const auto& [level, result] : levels) {
        const Tally& tally = result.tally;
        if (tally.games() > 0) all.add(tally.without_visits());  // the levels may differ in size
        cost.iterations += tally.cost().iterations;
        cost.steps += tally.cost().steps;
        cost.cpu_seconds += tally.cost().cpu_seconds;
        rows.push_back({{"level", level},
                        {"games", tally.games()},
                        {"stats", stats_json(result.statistics, tally.summaries(), tally.games())}});
    }
    return laid_out(
        {{"games", all.games()},
         {"stats", stats_json(levels.front().result.statistics, all.summaries(), all.games())},
         {"search", {{"iterations", cost.iterations}, {"steps", cost.steps}, {"cpu_seconds", cost.cpu_seconds}}},
         {"levels", rows}});
}

std::string export_json(const Team& team, const std::string& file) {
    return laid_out({{"file", file}, {"elites", team.elites.size()}});
}

}  // namespace troupe
