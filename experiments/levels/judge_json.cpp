#include <algorithm>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/detail/json_text.hpp"
#include "experiments/levels/judge.hpp"
#include "experiments/playtest/testers.hpp"
#include "experiments/search/most_different.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/evaluator.hpp"
#include "experiments/team/from_files.hpp"

namespace troupe::levels {
namespace {

using detail::Json, detail::JsonField;

constexpr std::uint64_t kMostMembers = 1000;
constexpr std::uint64_t kMostGamesEach = 1000;

std::vector<double> read_weights(const JsonField& object) {
    object.allow_only(behaviour_names());
    std::vector<double> weights;
    for (const std::string& name : behaviour_names()) {
        const auto field = object.find(name);
        weights.push_back(field ? field->real() : 0);
        if (field && std::abs(weights.back()) > 1) field->refuse("expected a weight from -1 to 1");
    }
    return weights;
}

Json weights_json(const Player& player) {
    Json json = Json::object();
    for (std::size_t i = 0; i < player.weights.size(); ++i) {
        if (player.weights[i] != 0) json[behaviour_names()[i]] = player.weights[i];
    }
    return json;
}

/// What the object leaves out is the reference agent's.
Player read_player(const JsonField& object, Player player) {
    if (const auto type = object.find("type"))
        player.agent = static_cast<AgentKind>(type->one_of("agent", kAgentNames));
    if (const auto count = object.find("iterations"))
        player.iterations = static_cast<int>(count->whole(1, kMostIterations));
    if (const auto weights = object.find("weights")) player.weights = read_weights(*weights);
    return player;
}

Json player_json(const Player& player) {
    return {{"type", kAgentNames[static_cast<std::size_t>(player.agent)]},
            {"iterations", player.iterations},
            {"weights", weights_json(player)}};
}

Player reference_agent() { return {.iterations = 100, .weights = {0.66, 0.13, 0, 0, 0}}; }

/// The team's best winner, and those that play most differently.
std::vector<Elite> members_of(const Team& team, std::size_t count) {
    const std::size_t wins = place_of("statistic", "wins", team.vocabulary.statistics);
    const auto losing = [wins](const Elite& elite) { return -elite.stats[wins].mean; };
    std::vector<Elite> rest = team.elites;
    std::ranges::stable_sort(rest, {}, losing);
    const Elite best = rest.front();
    rest.erase(rest.begin());
    if (count - 1 < rest.size()) rest = count > 1 ? most_different(team, rest, count - 1) : std::vector<Elite>{};
    rest.insert(rest.begin(), best);
    std::ranges::stable_sort(rest, {}, losing);
    return rest;
}

Judge team_judge(const JsonField& path, std::size_t count, const std::filesystem::path& folder,
                 const Arena& arena) try {
    const Team team = open_playable_team(folder / path.text(), {});
    if (team.elites.empty()) throw InputError("the team has no elites, as its search was stopped too soon");
    const std::vector<Arena> home = load_levels(team, 1, {.engine = EngineChoice::interpreted});
    if (const std::string why = playtest::misfit(home.front(), arena); !why.empty())
        throw InputError(
            fmt::format("the team was evolved on {}, not this game: {}", in_quotes(team.config.game), why));
    const TeamEvaluator evaluator(home, team.config.agent, gene_names(team.config));
    Judge judge{.games = 1, .team = path.text(), .enemies = team.config.enemies, .items = team.config.items};
    for (const Elite& elite : members_of(team, count)) judge.members.push_back(evaluator.player_of(elite.genome));
    return judge;
} catch (const InputError& fault) {
    path.refuse(fault.what());
}

}  // namespace

Judge read_judge(const JsonField& config, const std::filesystem::path& folder, const Arena& arena) {
    const std::optional<JsonField> field = config.find("judge");
    Judge judge{.members = {reference_agent()}};
    if (!field) return judge;
    if (field->is_text()) {
        const bool is_reference = find_name(field->text(), std::vector<std::string>{"reference"}).has_value();
        return is_reference ? judge : team_judge(*field, playtest::kUsualTesters, folder, arena);
    }
    if (const auto team = field->find("team")) {
        field->allow_only({"team", "members", "games"});
        const auto count = field->find("members");
        judge = team_judge(*team, count ? count->whole(1, kMostMembers) : playtest::kUsualTesters, folder, arena);
    } else {
        field->allow_only({"team", "type", "iterations", "weights", "games"});
        judge.members = {read_player(*field, reference_agent())};
    }
    if (const auto games = field->find("games")) judge.games = games->whole(1, kMostGamesEach);
    return judge;
}

Json judge_config(const Judge& judge) {
    Json json = judge.team.empty() ? player_json(judge.members.front())
                                   : Json{{"team", judge.team}, {"members", judge.members.size()}};
    json["games"] = judge.games;
    return json;
}

Json judge_json(const Judge& judge) {
    Json json = {{"team", judge.team}, {"games", judge.games}};
    for (const Player& member : judge.members) json["members"].push_back(player_json(member));
    if (judge.enemies) json["enemies"] = *judge.enemies;
    if (judge.items) json["items"] = *judge.items;
    return json;
}

Judge read_stored_judge(const JsonField& stored) {
    Judge judge{.games = stored.at("games").whole(1, kMostGamesEach), .team = stored.at("team").text()};
    for (const JsonField& member : stored.at("members").items(1, kMostMembers))
        judge.members.push_back(read_player(member, reference_agent()));
    if (const auto enemies = stored.find("enemies")) judge.enemies = enemies->texts(0, kMostMembers);
    if (const auto items = stored.find("items")) judge.items = items->texts(0, kMostMembers);
    return judge;
}

}  // namespace troupe::levels
