#include "report/team_page.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "arena/footage_json.hpp"
#include "core/digest.hpp"
#include "core/names.hpp"
#include "experiments/search/archive_file.hpp"
#include "report/description.hpp"
#include "report/html.hpp"
#include "report/page_number.hpp"
#include "report/roster_json.hpp"
#include "report/shared_names.hpp"

namespace troupe::report {
namespace {

/// The bytes that a page still has.
class Room {
public:
    explicit Room(std::size_t bytes) : left_(bytes) {}

    /// Takes that much if it is there.
    bool take(std::size_t bytes) {
        if (bytes > left_) return false;
        left_ -= bytes;
        return true;
    }

    [[nodiscard]] std::size_t left() const { return left_; }

private:
    std::size_t left_;
};

/// In a page, where whatever could be taken for markup is spelt as \u003c is.
std::size_t bytes_of(const Json& json) {
    constexpr std::size_t kMoreForEscape = 5;
    const std::string text = compact(json);
    const auto is_markup = [](char letter) { return letter == '<' || letter == '>' || letter == '&'; };
    return text.size() + kMoreForEscape * static_cast<std::size_t>(std::ranges::count_if(text, is_markup));
}

std::string command_of(const Elite& elite, const TeamFile& file) {
    return fmt::format("{} watch {} --elite {}{}", shell_word(file.program),
                       shell_word((file.name.starts_with('-') ? "./" : "") + file.name), elite.id,
                       file.is_outside   ? " --game GAME.json"
                       : file.holds_game ? ""
                                         : " --game GAME --level LEVEL");
}

/// All that a page always has. Its levels are bare grids, and its elites have no heat maps or replays.
Json frame_json(const Team& team, const Showcase& showcase, const TeamFile& file) {
    Json page = roster_json("troupe-team-page", search_mark(team), team.roster, team.config.search, team.config.seed);
    const std::vector<std::string> descriptions = describe_elites(team.roster, showcase.facts);
    for (std::size_t place = 0; place < team.roster.elites.size(); ++place) {
        page["elites"][place].update({{"description", descriptions[place]},
                                      {"command", command_of(team.roster.elites[place], file)},
                                      {"heat_maps", Json::array()},
                                      {"replay", nullptr}});
    }
    page["game"] = shared_name(team.config.game);
    const std::vector<std::string> names = shared_names(team.config.levels);
    Json& levels = page["levels"] = Json::array();
    for (std::size_t level = 0; level < showcase.scenes.size(); ++level) {
        const Scene& scene = showcase.scenes[level];
        levels.push_back({{"name", names[level]}, {"scene", scene_json({scene.width, scene.height, scene.tile_size})}});
    }
    return page;
}

/// Returns how many levels had room. They leave a third of it to the elites.
std::size_t put_scenes(Json& levels, const std::vector<Scene>& scenes, Room& room) {
    const std::size_t spared = room.left() / 3;
    for (std::size_t level = 0; level < scenes.size(); ++level) {
        Json scene = scene_json(scenes[level]);
        const std::size_t bytes = bytes_of(scene);
        if (bytes + spared > room.left() || !room.take(bytes)) return level;
        levels[level]["scene"] = std::move(scene);
    }
    return scenes.size();
}

Json heat_json(const Elite& elite) {
    Json maps = Json::array();
    for (const Sparse<double>& heat_map : elite.heat_maps) {
        Json& tiles = maps.emplace_back(Json::array());
        for (const double visits : heat_map.dense()) tiles.push_back(page_number(visits));
    }
    return maps;
}

}  // namespace

std::string search_mark(const Team& team) {
    Json all = Json::array({config_json(team.config), team.game_text});
    for (const TeamLevel& level : team.levels) all.push_back(level.text);
    // The authors' results name no seed, so only their elites tell two of them apart.
    if (team.roster.history.empty()) {
        for (const Elite& elite : team.roster.elites) all.push_back(elite.genome);
    }
    return std::string(kSearchMark) + digest(compact(all));
}

std::string team_page_json(const Team& team, const Showcase& showcase, const TeamFile& file, std::size_t most_bytes) {
    Json page = frame_json(team, showcase, file);
    // The statistics of a very large team make the page larger, and don't crowd out all else.
    Room room(most_bytes - std::min(bytes_of(page), most_bytes / 2));
    const std::size_t drawn = put_scenes(page["levels"], showcase.scenes, room);

    Json& elites = page["elites"];
    for (const std::size_t place : showcase.order) {
        const std::optional<EliteReplay>& replay = showcase.replays[place];
        if (!replay || replay->level >= drawn) continue;
        Json json = {{"level", replay->level}, {"footage", footage_json(replay->footage)}};
        if (room.take(bytes_of(json))) elites[place]["replay"] = std::move(json);
    }
    if (!heat_maps_fit(team, showcase)) return compact(page);
    for (const std::size_t place : showcase.order) {
        Json json = heat_json(team.roster.elites[place]);
        if (!room.take(bytes_of(json))) break;
        elites[place]["heat_maps"] = std::move(json);
    }
    return compact(page);
}

std::string team_html(const Team& team, const Showcase& showcase, const TeamFile& file) {
    return page_html(fmt::format("A team of {} for {}", team.roster.elites.size(), shared_name(team.config.game)),
                     team_page_json(team, showcase, file));
}

bool heat_maps_fit(const Team& team, const Showcase& showcase) {
    return std::ranges::equal(team.levels, showcase.scenes, [](const TeamLevel& level, const Scene& scene) {
        return level.width == scene.width && level.height == scene.height && level.width > 0 && level.height > 0;
    });
}

}  // namespace troupe::report
