#include "experiments/levels/collection.hpp"

#include <algorithm>
#include <array>

#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/plan_json.hpp"

namespace troupe::levels {
namespace {

constexpr std::size_t kMostOriginals = 1000;

}  // namespace

Source game_of(const Collection& collection, const Elite& elite) {
    const auto own = elite.texts.find(kOwnGame);
    return own == elite.texts.end() ? collection.game : Source{collection.game.name, own->second};
}

Json source_json(const Source& source) { return {{"name", source.name}, {"text", source.text}}; }

Source stored_source(const JsonField& field) { return {field.at("name").text(), field.at("text").text()}; }

Collection read_collection(const JsonField& root) {
    Collection found{.roster = read_roster(root), .game = stored_source(root.at("game"))};
    for (const char* text : {"level", "proof"}) {
        if (std::ranges::count(found.roster.texts, text) == 0) root.at("texts").refuse("it lacks " + in_quotes(text));
    }
    if (const std::optional<JsonField> originals = root.find("levels")) {
        for (const JsonField& level : originals->items(0, kMostOriginals)) {
            found.originals.push_back(stored_source(level));
        }
    }
    const JsonField config = root.at("config");
    found.search = read_search(config.at("search"));
    found.seed = read_seed(config);
    found.map = root.find("map");
    return found;
}

}  // namespace troupe::levels
