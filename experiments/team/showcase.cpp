#include "experiments/team/showcase.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "core/error.hpp"
#include "experiments/search/most_different.hpp"
#include "experiments/team/levels.hpp"
#include "experiments/team/typical_game.hpp"

namespace troupe {
namespace {

/// The frames of all a team's replays together.
constexpr std::size_t kMostTeamFootage = 4'000'000;

LevelFacts facts_of(const Scene& scene, const GameInfo& info) {
    LevelFacts facts{.last_tick = info.last_tick};
    for (const Figure& figure : scene.figures) {
        facts.enemies += info.types[figure.type].enemy ? 1 : 0;
        facts.items += info.types[figure.type].item ? 1 : 0;
    }
    return facts;
}

std::vector<std::size_t> places(std::size_t count) {
    std::vector<std::size_t> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

std::vector<std::size_t> most_different_first(const Team& team) {
    std::map<std::uint64_t, std::size_t> ranks;
    for (const Elite& elite : most_different(team.roster, team.roster.elites, kMostFilmed))
        ranks.emplace(elite.id, ranks.size());
    std::vector<std::size_t> order = places(team.roster.elites.size());
    std::ranges::sort(order, {}, [&](std::size_t place) {
        const auto rank = ranks.find(team.roster.elites[place].id);
        return std::pair(rank == ranks.end() ? kMostFilmed : rank->second, place);
    });
    return order;
}

/// `games` are by Showcase::order. The shortest go first, and leave what they don't need of their share to the rest.
void film_all(Showcase& showcase, std::span<const EliteGame> games, std::span<const LoadedGame> levels,
              const StopToken& stop) {
    std::size_t room = kMostTeamFootage;
    std::vector<std::size_t> turns = places(games.size());
    std::ranges::sort(turns, {},
                      [&](std::size_t turn) { return std::pair(games[turn].recording.actions.size(), turn); });
    for (std::size_t done = 0; done < turns.size() && !stop.requested(); ++done) {
        const EliteGame& game = games[turns[done]];
        Footage footage = film(levels[game.level], game.recording, room / (turns.size() - done));
        if (footage.frames.empty()) continue;
        room -= footage.frames.size();
        showcase.replays[showcase.order[turns[done]]] = {game.level, std::move(footage)};
    }
}

/// Without replays. Without levels, the scenes are bare.
Showcase showcase_of(const Team& team, std::span<const LoadedGame> levels) {
    Showcase showcase{.order = most_different_first(team)};
    showcase.replays.resize(team.roster.elites.size());
    for (const LoadedGame& level : levels) {
        showcase.facts.push_back(facts_of(showcase.scenes.emplace_back(scene_of(level)), level.info));
    }
    for (const TeamLevel& level : std::span(team.levels).subspan(levels.size())) {
        showcase.scenes.push_back({.width = level.width, .height = level.height});
    }
    return showcase;
}

}  // namespace

Showcase make_showcase(const Team& team, bool is_warned, const Means& means) {
    if (team.game_text.empty()) return showcase_of(team, {});
    std::string lack = why_untrusted({team.config.game, team.game_text}, means);
    if (lack.empty()) lack = lacking_part(team, Parts::all, *means.catalogue);
    if (!lack.empty()) {
        means.watcher.warn("the report has no replays: " + lack);
        return showcase_of(team, {});
    }
    const std::vector<Elite>& elites = team.roster.elites;
    const std::size_t count = std::min(elites.size(), kMostFilmed);
    Means loading = means.stop.requested() ? means.for_a_look() : means;
    if (is_warned) loading.watcher.warn = [](const std::string&) {};
    const std::vector<LoadedGame> levels = load_levels(team, typical_tries(team) * count, loading);

    Showcase showcase = showcase_of(team, levels);
    std::vector<const Elite*> filmed;
    for (const std::size_t place : std::span(showcase.order).first(count)) filmed.push_back(&elites[place]);
    try {
        Executor executor = means.executor();
        film_all(showcase, typical_games(team, filmed, levels, executor, means.watcher), levels, means.stop);
    } catch (const Interrupted&) {
        return showcase;  // the caller may still want the rest of the page
    } catch (const InputError& fault) {
        means.watcher.warn(std::string("the report has no replays: ") + fault.what());
    }
    return showcase;
}

}  // namespace troupe
