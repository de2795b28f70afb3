#include "experiments/team/brief.hpp"

#include <limits>

#include "experiments/detail/json_field.hpp"
#include "experiments/team/config_json.hpp"
#include "experiments/team/evaluator.hpp"
#include "experiments/team/from_files.hpp"

namespace troupe::detail {

std::string team_brief(TeamConfig config, const TeamSources& sources, std::span<const Arena> levels) {
    config.behaviours = enabled_behaviours(config, levels);
    const Vocabulary vocabulary = vocabulary_of(levels[0]);
    Json brief = {{"config", config_json(config)},
                  {"behaviours", vocabulary.behaviours},
                  {"statistics", vocabulary.statistics},
                  {"game", {{"name", sources.game.name}, {"text", sources.game.text}}}};
    for (const auto& [name, text] : sources.levels) brief["levels"].push_back({{"name", name}, {"text", text}});
    return compact(brief);
}

std::shared_ptr<const Evaluator> team_evaluator_for(const JsonField& brief, const Means& means) {
    constexpr std::size_t kAnyCount = std::numeric_limits<std::size_t>::max();
    const auto source_in = [](const JsonField& file) { return Source{file.at("name").text(), file.at("text").text()}; };
    const TeamConfig config = read_team_config(
        brief.at("config"), {brief.at("behaviours").texts(1, kAnyCount), brief.at("statistics").texts(1, kAnyCount)});
    std::vector<Source> texts;
    for (const JsonField& level : brief.at("levels").items(1, kAnyCount)) texts.push_back(source_in(level));

    struct Playing {
        std::vector<Arena> levels;
        std::optional<TeamEvaluator> evaluator;
    };
    const std::uint64_t games = planned_games(config, config.behaviours.size());
    const auto playing = std::make_shared<Playing>();
    playing->levels = load_levels(config, source_in(brief.at("game")), texts, games, means);
    return {playing, &playing->evaluator.emplace(playing->levels, config.agent, gene_names(config))};
}

}  // namespace troupe::detail
