#include "experiments/team/showcase.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include "core/error.hpp"
#include "core/interruption.hpp"
#include "experiments/search/most_different.hpp"
#include "experiments/team/config_json.hpp"
#include "experiments/team/typical_game.hpp"

namespace troupe {
namespace {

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
    for (const Elite& elite : most_different(team, team.elites, kMostFilmed)) ranks.emplace(elite.id, ranks.size());
    std::vector<std::size_t> order = places(team.elites.size());
    std::ranges::sort(order, {}, [&](std::size_t place) {
        const auto rank = ranks.find(team.elites[place].id);
        return std::pair(rank == ranks.end() ? kMostFilmed : rank->second, place);
    });
    return order;
}

/// `games` are by Showcase::order. The shortest go first, and leave what they don't need of their share to the rest.
void film_all(Showcase& showcase, std::span<const EliteGame> games, std::span<const Arena> levels, std::size_t room) {
    std::vector<std::size_t> turns = places(games.size());
    std::ranges::sort(turns, {},
                      [&](std::size_t turn) { return std::pair(games[turn].recording.actions.size(), turn); });
    for (std::size_t done = 0; done < turns.size() && !interrupted(); ++done) {
        const EliteGame& game = games[turns[done]];
        Footage footage = film(levels[game.level], game.recording, room / (turns.size() - done));
        if (footage.frames.empty()) continue;
        room -= footage.frames.size();
        showcase.replays[showcase.order[turns[done]]] = {game.level, std::move(footage)};
    }
}

}  // namespace

Showcase showcase_of(const Team& team, std::span<const Arena> levels) {
    Showcase showcase{.order = most_different_first(team)};
    showcase.replays.resize(team.elites.size());
    for (const Arena& level : levels) {
        showcase.facts.push_back(facts_of(showcase.scenes.emplace_back(scene_of(level)), level.info));
    }
    for (const TeamLevel& level : std::span(team.levels).subspan(levels.size())) {
        showcase.scenes.push_back({.width = level.width, .height = level.height});
    }
    return showcase;
}

void add_replays(Showcase& showcase, const Team& team, std::span<const Arena> levels, Executor& executor,
                 const Watcher& watcher, std::size_t most_bytes) {
    std::vector<const Elite*> filmed;
    for (const std::size_t place : showcase.order) {
        if (filmed.size() < kMostFilmed) filmed.push_back(&team.elites[place]);
    }
    try {
        film_all(showcase, typical_games(team, filmed, levels, executor, watcher), levels, most_bytes);
    } catch (const Interrupted&) {
        return;  // the caller may still want the rest of the page
    } catch (const InputError& fault) {
        watcher.warn(std::string("the report has no replays: ") + fault.what());
    }
}

std::string search_mark(const Team& team) {
    detail::Json all = detail::Json::array({detail::config_json(team.config), team.game_text});
    for (const TeamLevel& level : team.levels) all.push_back(level.text);
    // The authors' results name no seed, so only their elites tell two of them apart.
    if (team.history.empty()) {
        for (const Elite& elite : team.elites) all.push_back(elite.genome);
    }
    const boost::uuids::name_generator_sha1 hash(boost::uuids::ns::oid());
    return std::string(kSearchMark) + to_string(hash(detail::compact(all)));
}

}  // namespace troupe
