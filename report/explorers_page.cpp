#include "report/explorers_page.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include "agents/explorer/ground.hpp"
#include "experiments/explorers/survey.hpp"
#include "experiments/search/archive_file.hpp"
#include "report/html.hpp"
#include "report/roster_json.hpp"
#include "report/terrain_json.hpp"

namespace troupe::report {
namespace {

using detail::Json;
using explorer::Expedition;

/// Of all the episodes that are played for one page: a thousand, at the usual length.
constexpr std::size_t kMostSeconds = 180'000;
constexpr std::size_t kMostEpisodes = 1000;
constexpr std::size_t kPointsPerSecond = 2;
/// A stream that no search or check plays.
constexpr std::uint64_t kPageStream = 0x70616765;

/// Every elite gets a path from as many spawns as there is room for. If not even from one, they are evenly thinned.
void add_paths(Json& elites, const Expedition& expedition, const explorer::Ground& ground) {
    const std::size_t count = elites.size();
    const auto seconds = static_cast<std::size_t>(expedition.config.settings.seconds);
    const std::size_t episodes = std::clamp<std::size_t>(kMostSeconds / seconds, 1, kMostEpisodes);
    const Seed seed = derive(expedition.config.seed, kPageStream);
    for (std::size_t place = 0; place < count; ++place) {
        Json& paths = elites[place]["paths"] = Json::array();
        if (place * episodes % count >= episodes) continue;
        const std::size_t spawns = std::clamp<std::size_t>(episodes / count, 1, expedition.layout.spawns.size());
        const std::size_t room = kMostPathPoints / std::min(episodes, count * spawns);
        const explorer::Explorer explorer{.weights = expedition.roster.elites[place].genome};
        for (std::size_t spawn = 0; spawn < spawns; ++spawn) {
            const explorer::Trail trail = ground.roam(explorer, spawn, derive(seed, spawn));
            paths.push_back(path_json(trail.path, std::min(room, kPointsPerSecond * seconds + 1)));
        }
    }
}

}  // namespace

std::string expedition_mark(const Expedition& expedition) {
    const terrain::Layout& layout = expedition.layout;
    const boost::uuids::name_generator_sha1 hash(boost::uuids::ns::oid());
    Json all = {config_json(expedition.config),
                to_string(hash(layout.heights.data(), layout.heights.size() * sizeof(float)))};
    for (const auto& [type, at, r, h] : layout.objects) all.push_back({type, at.x, at.z, r, h});
    for (const auto& [x, z] : layout.spawns) all.push_back({x, z});
    return std::string(kSearchMark) + to_string(hash(detail::compact(all)));
}

std::string explorers_page_json(const Expedition& expedition) {
    const auto& [config, layout, roster] = expedition;
    const explorer::Ground ground(std::make_shared<const terrain::World>(layout), config.settings, config.metrics);
    Json page = roster_json("troupe-explorers-page", expedition_mark(expedition), roster, config.search, config.seed);
    add_paths(page["elites"], expedition, ground);
    page["terrain"] = terrain_json(layout, explorer::footing_of(ground.world()));
    return detail::compact(page);
}

std::string explorers_html(const Expedition& expedition) {
    return page_html("Explorers of " + short_name(expedition.layout.name), explorers_page_json(expedition));
}

}  // namespace troupe::report
