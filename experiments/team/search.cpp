#include "experiments/team/search.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/names.hpp"
#include "experiments/team/problem.hpp"

namespace troupe {
namespace {

/// Without a budget, `auto` gets as many games as the paper's Zelda search would, with that many for each candidate.
constexpr std::uint64_t kUsualCandidates = 140;

}  // namespace

std::vector<std::string> enabled_behaviours(const TeamConfig& config, std::span<const Arena> levels,
                                            const Watcher& watcher) {
    std::vector<std::string> with_goal;
    const std::vector<std::string> all = vocabulary_of(levels[0]).behaviours;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (std::ranges::any_of(levels, [&](const Arena& level) { return level.behaviours[i].has_goal; })) {
            with_goal.push_back(all[i]);
        } else if (find_name(all[i], config.behaviours)) {
            watcher.warn(fmt::format("the behaviour {} has nothing to want in this game", in_quotes(all[i])));
        }
    }
    if (!config.behaviours.empty()) return config.behaviours;
    return with_goal.empty() ? all : with_goal;
}

std::uint64_t planned_games(const TeamConfig& config, std::size_t behaviours) {
    const SearchConfig& search = config.search;
    if (search.algorithm == Algorithm::automatic) {
        const std::uint64_t budget = search.budget.value_or(kUsualCandidates * config.games);
        return budget - budget % config.levels.size();
    }
    return config.games *
           (search.budget ? *search.budget / config.games : behaviours + search.random + search.iterations);
}

std::uint64_t planned_games(const TeamConfig& config, std::span<const Arena> levels) {
    return planned_games(config, enabled_behaviours(config, levels, {}).size());
}

Team search_team(TeamConfig config, std::span<const Arena> levels, const TeamSources& sources, Executor& executor,
                 const Watcher& watcher, const SearchMemory& memory) {
    config.behaviours = enabled_behaviours(config, levels, watcher);
    const std::uint64_t planned = planned_games(config, config.behaviours.size());
    if (config.search.algorithm == Algorithm::automatic && !config.search.budget) config.search.budget = planned;

    Team team{.config = std::move(config), .vocabulary = vocabulary_of(levels[0]), .game_text = sources.game.text};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        team.levels.push_back({sources.levels.at(i).text, levels[i].info.width, levels[i].info.height});
    }
    Roster found = run_search(detail::TeamProblem(team.config, levels), executor, watcher, memory);
    team.config.features = std::move(found.features);
    team.finished = found.finished;
    team.games_played = found.games_played;
    team.history = std::move(found.history);
    team.elites = std::move(found.elites);
    return team;
}

}  // namespace troupe
