#include "studies/explorers/trial.hpp"

#include <algorithm>
#include <cmath>

#include "agents/explorer/measures.hpp"
#include "core/names.hpp"
#include "core/statistics.hpp"
#include "experiments/explorers/panel.hpp"
#include "playtest/survey/path_distance.hpp"

namespace troupe::explorer::study {
namespace {

constexpr double kGroupGap = 2;

std::vector<bool> grouped_objects(const std::vector<terrain::Object>& objects) {
    std::vector<bool> grouped(objects.size());
    for (std::size_t a = 0; a < objects.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double dx = objects[a].at.x - objects[b].at.x;
            const double dz = objects[a].at.z - objects[b].at.z;
            const double reach = objects[a].r + objects[b].r + kGroupGap;
            if (dx * dx + dz * dz <= reach * reach) grouped[a] = grouped[b] = true;
        }
    }
    return grouped;
}

void note_novelty(Episode& episode, const Ground& ground, const Trail& trail) {
    const terrain::Layout& layout = ground.world().layout();
    const double mean = episode.novelty / static_cast<double>(trail.entries.size());
    const std::size_t spawn = ground.region(trail.path.front());
    for (std::size_t region = 0; region < trail.novelty.size(); ++region) {
        if (trail.novelty[region] <= mean + episode.spread) continue;
        (region == spawn ? episode.hot_at_spawn : episode.hot_elsewhere) = true;
    }
    episode.unevenness = mean > 0 ? episode.spread / mean : 0;
    episode.peak = std::ranges::max(trail.novelty);
    const std::size_t centre = ground.region({layout.width / 2.0, layout.depth / 2.0});
    episode.peak_at_centre = episode.peak > 0 && trail.novelty[centre] == episode.peak;
}

Episode observe(const Ground& ground, const Trail& trail, const std::vector<bool>& grouped) {
    const std::vector<double> measures = measure(ground, trail);
    const auto named = [&](std::string_view name) { return measures.at(find_name(name, statistic_names()).value()); };
    const auto of_visited = [&](const auto& value) {
        RunningStatistic running;
        for (const std::uint32_t id : trail.visited) running.add(value(id));
        return running.mean();
    };
    const std::vector<terrain::Object>& objects = ground.world().layout().objects;
    Episode episode{.coverage = named("coverage"),
                    .inspection = named("inspection"),
                    .novelty = named("novelty"),
                    .spread = named("novelty_spread"),
                    .visited_grouped = of_visited([&](std::uint32_t id) { return grouped[id] ? 100.0 : 0.0; }),
                    .visited_radius = of_visited([&](std::uint32_t id) { return objects[id].r; }),
                    .visited_size = of_visited([&](std::uint32_t id) { return objects[id].size(); })};
    note_novelty(episode, ground, trail);
    return episode;
}

}  // namespace

const std::vector<Panelist>& configurations() {
    static const std::vector<Panelist> all = [] {
        Panel panel = single_motives();
        std::vector<Panelist>& members = panel.members;
        for (std::size_t a = 0; a < kSingles; ++a) {
            for (std::size_t b = a + 1; b < kSingles; ++b) {
                Panelist pair{members[a].name + "+" + members[b].name, members[a].explorer};
                pair.explorer.weights[b] = 1;
                members.push_back(std::move(pair));
            }
        }
        add_random(panel);
        return members;
    }();
    return all;
}

Round play_round(const Ground& ground, Seed seed) {
    const terrain::Layout& layout = ground.world().layout();
    const std::vector<bool> grouped = grouped_objects(layout.objects);
    Round round{.episodes = std::vector<std::vector<Episode>>(configurations().size()),
                .distances = Distances(kMotivated, std::vector<double>(kMotivated))};
    for (std::size_t spawn = 0; spawn < layout.spawns.size(); ++spawn) {
        std::vector<std::vector<std::uint32_t>> ticks;
        for (std::size_t who = 0; who < configurations().size(); ++who) {
            Trail trail = ground.roam(configurations()[who].explorer, spawn, derive(seed, spawn));
            round.episodes[who].push_back(observe(ground, trail, grouped));
            ticks.push_back(std::move(trail.ticks));
        }
        for (std::size_t a = 0; a < kMotivated; ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const double distance = path_distance(ticks[a], ticks[b], static_cast<int>(ground.columns()));
                round.distances[a][b] = round.distances[b][a] += distance / static_cast<double>(layout.spawns.size());
            }
        }
    }
    return round;
}

}  // namespace troupe::explorer::study
