#include "report/search_json.hpp"

#include "core/json/writer.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/plan_json.hpp"
#include "experiments/search/qd_score.hpp"

namespace troupe::report {
namespace {

Json number_or_null(const std::optional<double>& number) { return number ? Json(*number) : Json(); }

Json retrial_json(const Elite& elite, const Retrial& retrial, const Roster& roster, const Verification& verification) {
    Json claimed = {{"cell", elite.cell}};
    Json json = {
        {"id", elite.id}, {"stayed", retrial.stayed}, {"within_two_se", retrial.within_two_se}, {"cell", retrial.cell}};
    for (std::size_t i = 0; i < retrial.features.size(); ++i) {
        claimed["features"][roster.features[i].name] = elite.features[i];
        json["features"][roster.features[i].name] = retrial.features[i].mean;
    }
    claimed["fitness"] = elite.fitness;
    claimed["confidence"] = number_or_null(elite.confidence);
    json["fitness"] = retrial.fitness.mean;
    json["claimed"] = claimed;
    json["stats"] = stats_json(verification.statistics, retrial.stats, verification.games);
    return json;
}

Json run_summary_json(const RunSummary& run) {
    return {{"archive", run.files.json.string()},
            {"csv", run.files.csv.empty() ? Json() : Json(run.files.csv.string())},
            {"report", run.files.page.empty() ? Json() : Json(run.files.page.string())},
            {"finished", run.finished},
            {"games_played", run.games_played},
            {"elites", run.elites},
            {"expected", number_or_null(run.expected)},
            {"qd_score", run.qd_score}};
}

}  // namespace

RunSummary summary_of(const Roster& roster, const ArchiveFiles& files) {
    return {files,
            roster.finished,
            roster.games_played,
            roster.elites.size(),
            expected_to_hold(roster.elites),
            expected_qd_score(roster.elites, *partition_of(roster), worst_of(roster, {}), roster.minimise)};
}

std::string run_json(const RunSummary& run) { return laid_out(run_summary_json(run)); }

std::string runs_json(std::span<const RunSummary> runs) {
    Json all = Json::array();
    for (const RunSummary& run : runs) all.push_back(run_summary_json(run));
    return laid_out({{"runs", all}});
}

std::string view_json(const Roster& roster, const Answer& answer) {
    Roster view{.genes = roster.genes, .statistics = roster.statistics, .features = answer.axes};
    return laid_out({{"elites", elites_json(answer.elites, view)},
                     {"nearest", elites_json(answer.nearest, view)},
                     {"axes", features_json(answer.axes)},
                     {"hidden", answer.hidden}});
}

std::string verification_json(const Roster& roster, const Verification& verification) {
    Json replays = Json::array();
    for (std::size_t i = 0; i < roster.elites.size(); ++i) {
        replays.push_back(retrial_json(roster.elites[i], verification.retrials[i], roster, verification));
    }
    return laid_out({{"elites", roster.elites.size()},
                     {"stayed", verification.stayed},
                     {"expected", number_or_null(verification.expected)},
                     {"within_two_se", verification.within_two_se},
                     {"cells", verification.cells},
                     {"claimed_qd_score", verification.claimed_qd_score},
                     {"corrected_qd_score", verification.corrected_qd_score},
                     {"games", verification.games},
                     {"replays", replays}});
}

}  // namespace troupe::report
