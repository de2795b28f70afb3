#include "games/editors/detail/tilesets.hpp"

#include <set>

#include <fmt/format.h>

#include "games/editors/detail/tile_data.hpp"
#include "games/editors/detail/tiled_xml.hpp"

namespace troupe::editors {
namespace {

constexpr std::size_t kMostTilesets = 1000;

Pair pivot_of(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto along = [&](std::string_view low, std::string_view high) {
        if (alignment.find(low) != std::string::npos) return 0.0;
        return alignment.find(high) != std::string::npos ? 1.0 : 0.5;
    };
    return {along("left", "right"), along("top", "bottom")};
}

std::shared_ptr<const Tilesets::Set> set_in(const JsonField& set) {
    Tilesets::Set own;
    own.name = text_in(set, "name");
    own.usual.size = {number_in(set, "tilewidth"), number_in(set, "tileheight")};
    own.usual.pivot = pivot_of(text_in(set, "objectalignment"));
    for (const JsonField& field : list_in(set, "tiles")) {
        Tilesets::Tile& tile = own.own[static_cast<std::uint32_t>(field.at("id").whole(0, unflipped(kAnyWhole)))] =
            own.usual;
        tile.kind = class_in(field);
        for (const JsonField& property : list_in(field, "properties")) {
            if (text_in(property, "name") == "character" && property.find("value") && property.at("value").is_text())
                tile.letter = text_in(property, "value");
        }
        if (field.find("imagewidth")) tile.size = {number_in(field, "imagewidth"), number_in(field, "imageheight")};
        if (field.find("width")) tile.size = {number_in(field, "width"), number_in(field, "height")};
    }
    return std::make_shared<const Tilesets::Set>(std::move(own));
}

}  // namespace

std::string class_in(const JsonField& object) {
    const std::string kind = text_in(object, "class");
    return kind.empty() ? text_in(object, "type") : kind;
}

Tilesets::Tilesets(Shelf& shelf, const std::string& base, std::span<const JsonField> entries) {
    if (entries.size() > kMostTilesets) entries.back().refuse("there are more tilesets than the limit of 1000");
    for (const JsonField& entry : entries) {
        auto& set = sets_[static_cast<std::uint32_t>(entry.at("firstgid").whole(1, unflipped(kAnyWhole)))];
        const std::string source = text_in(entry, "source");
        if (source.empty()) {
            set = set_in(entry);
            continue;
        }
        const std::string path = normal_path(std::filesystem::path(base).parent_path() / source);
        auto& shelved = shelf.sets[path];
        if (!shelved)
            shelved = entry.blame(
                [&] { return set_in(tiled_document(shelf.folder.name_of(path), shelf.folder.text(path))); });
        set = shelved;
    }
}

Tilesets::Tile Tilesets::tile(std::uint32_t id) const {
    const auto beyond = sets_.upper_bound(id);
    if (beyond == sets_.begin()) throw InputError(fmt::format("no tileset has the tile {}", id));
    const auto& [first, set] = *std::prev(beyond);
    const auto own = set->own.find(id - first);
    Tile found = own == set->own.end() ? set->usual : own->second;
    found.address = fmt::format("{}:{}", set->name, id - first);
    return found;
}

std::vector<std::uint32_t> Tilesets::classed() const {
    std::vector<std::uint32_t> ids;
    std::set<const Set*> seen;
    for (const auto& [first, set] : sets_) {
        if (!seen.insert(set.get()).second) continue;
        for (const auto& [id, tile] : set->own) {
            if (!tile.kind.empty()) ids.push_back(first + id);
        }
    }
    return ids;
}

}  // namespace troupe::editors
