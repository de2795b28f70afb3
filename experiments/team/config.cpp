#include "experiments/team/config.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/search/plan_json.hpp"
#include "experiments/team/definitions.hpp"

namespace troupe {
namespace {

constexpr std::size_t kMostNames = 1000;
const std::vector<NamedGoal> kFitnessWords = {{"fast", kFast}, {"slow", kSlow}};

/// A key that has one allowed value. It may be left out.
void read_fixed(const JsonField& object, const std::string& key, const std::string& value) {
    if (const auto field = object.find(key)) static_cast<void>(field->one_of(key, {&value, 1}));
}

std::string read_name(const JsonField& field) {
    std::string name = field.text();
    if (name.empty()) field.refuse("it is empty");
    return name;
}

AgentConfig read_agent(const JsonField& object) {
    object.allow_only({"type", "iterations"});
    AgentConfig agent;
    if (const auto type = object.find("type")) agent.type = static_cast<AgentKind>(type->one_of("agent", kAgentNames));
    if (const auto count = object.find("iterations")) {
        agent.iterations = static_cast<int>(count->whole(1, kMostIterations));
    }
    return agent;
}

/// Every candidate plays every level.
void require_enough_games(const TeamConfig& config, const JsonField& root) {
    const auto require = [&](std::string_view key, std::uint64_t games, std::uint64_t least, std::string_view why) {
        if (games < least) root.refuse(fmt::format("'{}' is {}, and must be at least {}: {}", key, games, least, why));
    };
    const std::uint64_t budget = config.search.budget.value_or(kLargestBudget);
    require("budget", budget, config.levels.size(), "one game for each level");
    if (config.search.races()) return;
    require("games", config.games, config.levels.size(), "one for each level");
    require("budget", budget, config.games, "the games of one candidate");
}

}  // namespace

TeamConfig read_team_config(const JsonField& root, const Vocabulary& vocabulary) {
    read_fixed(root, "kind", "team");  // first, since another kind would have other keys
    root.allow_only(
        with_plan_keys({"game", "level", "levels", "agent", "genome", "behaviours", "enemies", "items", "games"}));

    TeamConfig config;
    config.game = read_name(root.at("game"));
    config.levels = read_level_names(root);
    if (const auto genome = root.find("genome"))
        config.genome = static_cast<GenomeKind>(genome->one_of("genome", kGenomeNames));
    if (const auto agent = root.find("agent")) config.agent = read_agent(*agent);
    if (const auto list = root.find("behaviours"))
        config.behaviours = read_names(*list, "behaviour", vocabulary.behaviours);
    if (const auto list = root.find("enemies")) config.enemies = list->texts(0, kMostNames);
    if (const auto list = root.find("items")) config.items = list->texts(0, kMostNames);
    if (const auto games = root.find("games")) config.games = games->whole(1, kMostGames);
    std::vector<std::string> taken = vocabulary.statistics;
    taken.insert(taken.end(), vocabulary.behaviours.begin(), vocabulary.behaviours.end());
    taken.push_back(kSkillGene);
    config.define = read_definitions(root, taken);
    root.blame([&] { check_definitions(config.define, vocabulary.statistics); });
    read_plan(root, config, vocabulary.statistics, kFitnessWords);
    require_enough_games(config, root);
    return config;
}

std::vector<std::string> gene_names(const TeamConfig& config) {
    std::vector<std::string> genes = config.behaviours;
    if (config.genome == GenomeKind::wide && config.agent.has_skill()) genes.push_back(kSkillGene);
    return genes;
}

Json config_json(const TeamConfig& config) {
    Json json = {{"kind", "team"}, {"game", config.game}};
    json["level"] = config.levels.size() == 1 ? Json(config.levels[0]) : Json(config.levels);
    json["agent"] = {{"type", kAgentNames[static_cast<std::size_t>(config.agent.type)]},
                     {"iterations", config.agent.iterations}};
    json["genome"] = kGenomeNames[static_cast<std::size_t>(config.genome)];
    if (!config.behaviours.empty()) json["behaviours"] = config.behaviours;
    if (config.enemies) json["enemies"] = *config.enemies;
    if (config.items) json["items"] = *config.items;
    json["games"] = config.games;
    write_plan(json, config, kFitnessWords);
    return json;
}

}  // namespace troupe
