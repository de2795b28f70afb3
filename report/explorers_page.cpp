#include "report/explorers_page.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/digest.hpp"
#include "experiments/search/archive_file.hpp"
#include "report/html.hpp"
#include "report/roster_json.hpp"
#include "report/terrain_json.hpp"

namespace troupe::report {
namespace {

using explorer::Expedition;

void add_paths(Json& elites, const explorer::Showcase& showcase) {
    constexpr std::size_t kPointsPerSecond = 2;
    std::size_t count = 0;
    for (const auto& paths : showcase.paths) count += paths.size();
    const std::size_t points = std::min(kMostPathPoints / std::max<std::size_t>(count, 1),
                                        kPointsPerSecond * showcase.expedition.config.settings.seconds + 1);
    for (std::size_t place = 0; place < elites.size(); ++place) {
        Json& paths = elites[place]["paths"] = Json::array();
        for (const auto& path : showcase.paths[place]) paths.push_back(path_json(path, points));
    }
}

}  // namespace

std::string expedition_mark(const Expedition& expedition) {
    const terrain::Layout& layout = expedition.layout;
    Json all = {config_json(expedition.config),
                digest({reinterpret_cast<const char*>(layout.heights.data()), layout.heights.size() * sizeof(float)})};
    for (const auto& [type, at, r, h] : layout.objects) all.push_back({type, at.x, at.z, r, h});
    for (const auto& [x, z] : layout.spawns) all.push_back({x, z});
    return std::string(kSearchMark) + digest(compact(all));
}

std::string explorers_html(const explorer::Showcase& showcase) {
    const auto& [config, layout, roster] = showcase.expedition;
    Json page =
        roster_json("troupe-explorers-page", expedition_mark(showcase.expedition), roster, config.search, config.seed);
    add_paths(page["elites"], showcase);
    page["terrain"] = terrain_json(layout, showcase.ground);
    return page_html("Explorers of " + short_name(layout.name), compact(page));
}

}  // namespace troupe::report
