#include "report/gallery_page.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "arena/footage_json.hpp"
#include "core/digest.hpp"
#include "core/names.hpp"
#include "core/packing.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/plan_json.hpp"
#include "report/html.hpp"
#include "report/roster_json.hpp"
#include "report/shared_names.hpp"

namespace troupe::report {
namespace {

using levels::Collection;

Json packed_json(const PackedScene& scene) {
    Json json = scene_json(scene.bare);
    json["figures"] = scene.figures;
    json["counts_from_0"] = true;  // as a config's locks do, which are read off these pictures
    return json;
}

/// The members that an elite gets if there is room.
Json exhibit_json(const levels::Exhibit& exhibit, const Elite& elite) {
    Json files = {{"level", packed(elite.texts.at("level"))}, {"proof", packed(elite.texts.at("proof"))}};
    if (const auto own = elite.texts.find(levels::kOwnGame); own != elite.texts.end())
        files["game"] = packed(own->second);
    return {{"scene", exhibit.scene ? packed_json(*exhibit.scene) : Json()},
            {"footage", exhibit.footage ? footage_json(*exhibit.footage) : Json()},
            {"files", files}};
}

/// In a page, where `<` takes six bytes.
std::size_t bytes_in_gallery(const Json& json) {
    constexpr std::size_t kEscapeExtra = 5;
    const std::string text = compact(json);
    return text.size() + kEscapeExtra * static_cast<std::size_t>(std::ranges::count(text, '<'));
}

void add_exhibits(Json& page, const levels::Gallery& gallery, std::size_t most_bytes) {
    const std::vector<Elite>& elites = gallery.collection.roster.elites;
    std::map<std::uint64_t, std::size_t> places;
    for (std::size_t place = 0; place < elites.size(); ++place) places[elites[place].id] = place;
    const std::string& game = gallery.collection.game.name;
    for (const auto& [id, exhibit] : gallery.shown) {  // with room or without
        page["elites"][places.at(id)]["fault"] =
            boost::replace_all_copy(exhibit.fault, printable(game), printable(shared_name(game)));
    }

    std::size_t room = most_bytes - std::min(bytes_in_gallery(page), most_bytes);
    for (const auto& [id, exhibit] : gallery.shown) {
        const Json json = exhibit_json(exhibit, elites[places.at(id)]);
        if (const std::size_t bytes = bytes_in_gallery(json); bytes <= room) {
            room -= bytes;
            page["elites"][places.at(id)].update(json);
        }
    }
}

}  // namespace

std::string gallery_mark(const Collection& collection) {
    const auto& [roster, game, originals, search, seed, map] = collection;
    Json all = {roster.subject, roster.genes, features_json(roster.features), search_json(search), seed, game.text};
    for (const Source& level : originals) all.push_back(level.text);
    // Judges, locks and recipes are not read here. They show in how the search began.
    if (!roster.history.empty()) all.push_back({roster.history[0].games, roster.history[0].qd_score});
    return std::string(kSearchMark) + digest(compact(all));
}

std::string gallery_json(const levels::Gallery& gallery, const std::string& file, std::size_t most_bytes) {
    const auto& [roster, game, originals, search, seed, map] = gallery.collection;
    Json page = roster_json("troupe-gallery-page", gallery_mark(gallery.collection), roster, search, seed);
    page["subject"] = shared_subject(gallery.collection);
    page["fitness_statistic"] = roster.fitness;
    page["archive"] = shell_word((file.starts_with('-') ? "./" : "") + file);
    page["program"] = shell_word(gallery.program);
    page["game"] = {{"name", gallery.builtin.value_or(levels::kSavedGame)},
                    {"file", gallery.builtin ? Json() : Json(packed(game.text))}};
    page["originals"] = Json::array();
    for (const auto& [name, scene] : gallery.originals)
        page["originals"].push_back({{"name", shared_name(name)}, {"scene", packed_json(scene)}});
    for (Json& elite : page["elites"]) {
        elite.update({{"fault", ""}, {"scene", nullptr}, {"footage", nullptr}, {"files", nullptr}});
    }
    add_exhibits(page, gallery, most_bytes);
    return compact(page);
}

std::string gallery_html(const levels::Gallery& gallery, const std::string& file) {
    return page_html("Levels for " + shared_subject(gallery.collection), gallery_json(gallery, file));
}

}  // namespace troupe::report
