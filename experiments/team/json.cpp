#include "experiments/team/json.hpp"

#include "experiments/detail/json_text.hpp"
#include "experiments/team/config_json.hpp"

namespace troupe {
namespace {

using detail::Json, detail::laid_out, detail::stats_json;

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
    detail::add_findings(json, team);
    return laid_out(json);
}

std::string answer_json(const Roster& roster, const Answer& answer) {
    return laid_out({{"elites", detail::elites_json(answer.elites, roster)},
                     {"nearest", detail::elites_json(answer.nearest, roster)}});
}

std::string solo_json(const SoloResult& result) {
    const auto& [iterations, steps, cpu_seconds] = result.tally.cost();
    return laid_out({{"games", result.tally.games()},
                     {"stats", stats_json(result.statistics, result.tally.summaries(), result.tally.games())},
                     {"search", {{"iterations", iterations}, {"steps", steps}, {"cpu_seconds", cpu_seconds}}}});
}

}  // namespace troupe
