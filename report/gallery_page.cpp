#include "report/gallery_page.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <fmt/core.h>

#include "core/names.hpp"
#include "experiments/detail/footage_json.hpp"
#include "experiments/detail/in_parallel.hpp"
#include "experiments/detail/packing.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/most_different.hpp"
#include "experiments/search/plan_json.hpp"
#include "report/html.hpp"
#include "report/roster_json.hpp"

namespace troupe::report {
namespace {

using detail::Json;
using levels::Collection;

/// A page unpacks and draws every level as it opens.
constexpr std::size_t kMostExhibits = 1000;

/// Each figure is the step from the one before. Those repeat, so a level of 10,000 tiles packs into a few kilobytes.
Json packed_scene(const Scene& scene) {
    std::string steps;
    Figure last;
    for (const Figure& figure : scene.figures) {
        fmt::format_to(std::back_inserter(steps), "{}{},{},{}", steps.empty() ? "" : ",", figure.type,
                       figure.x - last.x, figure.y - last.y);
        last = figure;
    }
    Json json = detail::scene_json({scene.width, scene.height, scene.tile_size, scene.kinds});
    json["figures"] = detail::packed('[' + steps + ']');
    return json;
}

/// The members that an elite gets if there is room.
Json exhibit_json(const Source& game, const Elite& elite, std::size_t most_footage) {
    const auto [scene, footage, fault] = levels::exhibit_of(game, elite, most_footage);
    return {{"fault", fault},
            {"scene", scene ? packed_scene(*scene) : Json()},
            {"footage", footage ? detail::footage_json(*footage) : Json()},
            {"files",
             {{"level", detail::packed(elite.texts.at("level"))}, {"proof", detail::packed(elite.texts.at("proof"))}}}};
}

/// In a page, where `<` takes six bytes.
std::size_t bytes_in_gallery(const Json& json) {
    constexpr std::size_t kEscapeExtra = 5;
    const std::string text = detail::compact(json);
    return text.size() + kEscapeExtra * static_cast<std::size_t>(std::ranges::count(text, '<'));
}

Json originals_json(const Collection& collection, const Watcher& watcher) {
    Json all = Json::array();
    for (const Source& level : collection.originals) {
        const levels::Exhibit exhibit = levels::exhibit_of(collection.game, level);
        if (exhibit.scene) {
            all.push_back({{"name", level.name}, {"scene", packed_scene(*exhibit.scene)}});
        } else {
            watcher.warn("the gallery cannot compare with the starting level. " + exhibit.fault);
        }
    }
    return all;
}

void add_exhibits(Json& page, const Collection& collection, const Means& means, std::size_t most_bytes) {
    const Roster& roster = collection.roster;
    const std::vector<Elite> shown = most_different(roster, roster.elites, kMostExhibits);
    const std::size_t share = most_bytes / 2 / std::max<std::size_t>(shown.size(), 1);  // of frames
    Executor executor(means.threads);
    const std::vector<Json> exhibits = detail::in_parallel(
        executor, shown.size(), [&](std::size_t turn) { return exhibit_json(collection.game, shown[turn], share); });

    std::map<std::uint64_t, Json*> elites;
    for (Json& elite : page["elites"]) elites[elite.at("id").get<std::uint64_t>()] = &elite;
    std::vector<std::string> faults;
    for (std::size_t turn = 0; turn < shown.size(); ++turn) {
        const std::string fault = exhibits[turn].at("fault");
        elites.at(shown[turn].id)->at("fault") = fault;  // with room or without
        if (!fault.empty()) faults.push_back(fmt::format("elite {}: {}", shown[turn].id, fault));
    }
    std::size_t room = most_bytes - std::min(bytes_in_gallery(page), most_bytes);
    for (std::size_t turn = 0; turn < shown.size(); ++turn) {
        if (const std::size_t bytes = bytes_in_gallery(exhibits[turn]); bytes <= room) {
            room -= bytes;
            elites.at(shown[turn].id)->update(exhibits[turn]);
        }
    }
    if (faults.empty()) return;
    means.watcher.warn(
        fmt::format("the gallery marks {} of its levels as faulty, such as {}", faults.size(), faults[0]));
}

}  // namespace

std::string gallery_mark(const Collection& collection) {
    const auto& [roster, game, originals, search, seed] = collection;
    Json all = {roster.subject, roster.genes, detail::features_json(roster.features), detail::search_json(search),
                seed,           game.text};
    for (const Source& level : originals) all.push_back(level.text);
    // Judges, locks and recipes are not read here. They show in how the search began.
    if (!roster.history.empty()) all.push_back({roster.history[0].games, roster.history[0].qd_score});
    const boost::uuids::name_generator_sha1 hash(boost::uuids::ns::oid());
    return std::string(kSearchMark) + to_string(hash(detail::compact(all)));
}

std::string gallery_json(const Collection& collection, const std::string& file, const Means& means,
                         std::size_t most_bytes) {
    const auto& [roster, game, originals, search, seed] = collection;
    Json page = roster_json("troupe-gallery-page", gallery_mark(collection), roster, search, seed);
    page["subject"] = roster.subject;
    page["fitness_statistic"] = roster.fitness;
    page["archive"] = shell_word((file.starts_with('-') ? "./" : "") + file);
    const std::optional<std::string> builtin = levels::builtin_name(game);
    page["game"] = {{"name", builtin.value_or(levels::kSavedGame)},
                    {"file", builtin ? Json() : Json(detail::packed(game.text))}};
    page["originals"] = originals_json(collection, means.watcher);
    for (Json& elite : page["elites"]) {
        elite.update({{"fault", ""}, {"scene", nullptr}, {"footage", nullptr}, {"files", nullptr}});
    }
    add_exhibits(page, collection, means, most_bytes);
    return detail::compact(page);
}

std::string gallery_html(const Collection& collection, const std::string& file, const Means& means) {
    return page_html("Levels for " + collection.roster.subject, gallery_json(collection, file, means));
}

}  // namespace troupe::report
