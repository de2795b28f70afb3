#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

#include <fmt/format.h>

#include "core/names.hpp"
#include "games/editors/detail/canvas.hpp"
#include "games/editors/detail/ldtk.hpp"

namespace troupe::editors {
namespace {

constexpr std::uint64_t kLongestLayerSide = 2048;
constexpr std::size_t kMostProjectLevels = 1000;
constexpr std::size_t kMostProjectMarks = 16'000'000;

Pair pair_in(const JsonField& object, std::string_view key) {
    const std::vector<JsonField> parts = object.at(key).items(2, 2);
    return {parts[0].real(-kFurthest, kFurthest), parts[1].real(-kFurthest, kFurthest)};
}

std::uint32_t uid_in(const JsonField& object, std::string_view key) {
    return static_cast<std::uint32_t>(object.at(key).whole(0, std::numeric_limits<std::int32_t>::max()));
}

/// What the levels of a project share.
struct Definitions {
    explicit Definitions(const JsonField& project) : grid(project.at("defaultGridSize").real(1, kFurthest)) {
        const JsonField all = project.at("defs");
        std::vector<double> grids;
        for (const JsonField& layer : list_in(all, "layers")) {
            const std::string name = layer.at("identifier").text();
            if (layer.at("__type").text() == "IntGrid") grids.push_back(layer.at("gridSize").real(1, kFurthest));
            for (const JsonField& value : list_in(layer, "intGridValues")) {
                const std::uint32_t number = uid_in(value, "value");
                const std::string own = text_in(value, "identifier");
                values[{name, number}] = {{own, fmt::format("{}:{}", name, number)}, own, name, false, false, number};
            }
        }
        // What is solid is drawn in IntGrid layers, so their grid is the level's.
        if (!grids.empty() && std::ranges::count(grids, grid) == 0) grid = grids.front();
        for (const JsonField& entity : list_in(all, "entities")) entities.emplace(uid_in(entity, "uid"), entity);
        for (const JsonField& tileset : list_in(all, "tilesets")) {
            const std::uint32_t uid = uid_in(tileset, "uid");
            tilesets[uid] = tileset.at("identifier").text();
            for (const JsonField& tag : list_in(tileset, "enumTags")) {
                for (const JsonField& tile : list_in(tag, "tileIds"))
                    tags[{uid, tile.whole(0, kAnyWhole)}].push_back(tag.at("enumValueId").text());
            }
        }
    }

    double grid;
    std::map<std::pair<std::string, std::uint32_t>, Label> values;  ///< by layer and value
    std::map<std::uint32_t, JsonField> entities;
    std::map<std::uint32_t, std::string> tilesets;
    std::map<std::pair<std::uint32_t, std::uint64_t>, std::vector<std::string>> tags;  ///< by tileset and tile
};

class LdtkReader {
public:
    explicit LdtkReader(const Definitions& definitions) : known_(definitions) {}

    Drawing read(const JsonField& level) && {
        const auto tiles = [&](std::string_view key) {
            return static_cast<int>(std::ceil(level.at(key).real(1, kFurthest) / known_.grid));
        };
        drawing_ = {.part = level.at("identifier").text(),
                    .width = tiles("pxWid"),
                    .height = tiles("pxHei"),
                    .tile_width = known_.grid,
                    .tile_height = known_.grid};
        const std::vector<JsonField> layers = level.at("layerInstances").items(0, kMostProjectLevels);
        for (const JsonField& layer : std::views::reverse(layers)) {
            name_ = layer.at("__identifier").text();
            if (name_ == kRemarksLayer) continue;
            offset_ = {number_in(layer, "__pxTotalOffsetX"), number_in(layer, "__pxTotalOffsetY")};
            cell_ = layer.at("__gridSize").real(1, kFurthest);
            is_hidden_ = layer.find("visible") && !layer.at("visible").flag();
            // The tiles of auto-layers are only pictures of what IntGrid layers hold.
            if (layer.at("__type").text() == "IntGrid") read_values(layer);
            for (const JsonField& tile : list_in(layer, "gridTiles")) read_tile(tile, uid_in(layer, "__tilesetDefUid"));
            for (const JsonField& entity : list_in(layer, "entityInstances")) read_entity(entity);
        }
        for (const auto& [place, label] : known_.values) static_cast<void>(canvas_.label(label));
        for (const auto& [uid, entity] : known_.entities) {
            const std::string name = entity.at("identifier").text();
            static_cast<void>(canvas_.label({{name}, name, "", false, true, uid}));
        }
        return std::move(drawing_);
    }

private:
    void cover(const JsonField& culprit, std::size_t label, Pair corner, Pair size) {
        culprit.blame([&] { canvas_.fill(label, corners_of({offset_.x + corner.x, offset_.y + corner.y}, size)); });
    }

    void read_values(const JsonField& layer) {
        const std::size_t width = layer.at("__cWid").whole(1, kLongestLayerSide);
        const JsonField list = layer.at("intGridCsv");
        const std::vector<double> values = list.reals(width * layer.at("__cHei").whole(1, kLongestLayerSide));
        std::map<double, std::size_t> labels;
        for (std::size_t place = 0; place < values.size(); ++place) {
            const double value = values[place];
            if (value == 0) continue;
            if (!labels.contains(value)) {
                const auto own =
                    known_.values.find({name_, static_cast<std::uint32_t>(std::clamp(value, 0.0, kFurthest))});
                Label label =
                    own != known_.values.end() ? own->second : Label{{fmt::format("{}:{}", name_, value)}, "", name_};
                label.is_hidden = is_hidden_;
                labels[value] = canvas_.label(label);
            }
            const std::size_t row = place / width;
            cover(list, labels[value], {static_cast<double>(place % width) * cell_, static_cast<double>(row) * cell_},
                  {cell_, cell_});
        }
    }

    void read_tile(const JsonField& tile, std::uint32_t tileset) {
        const std::uint64_t id = tile.at("t").whole(0, kAnyWhole);
        Label label{.layer = name_, .is_hidden = is_hidden_};
        if (const auto tags = known_.tags.find({tileset, id}); tags != known_.tags.end()) label.names = tags->second;
        if (const auto name = known_.tilesets.find(tileset); name != known_.tilesets.end())
            label.names.push_back(fmt::format("{}:{}", name->second, id));
        cover(tile, canvas_.label(label), pair_in(tile, "px"), {cell_, cell_});
    }

    void read_entity(const JsonField& entity) {
        const std::string name = entity.at("__identifier").text();
        const std::uint32_t uid = uid_in(entity, "defUid");
        const auto found = known_.entities.find(uid);
        if (found == known_.entities.end()) entity.refuse("the project has no definition of " + in_quotes(name));
        const JsonField& definition = found->second;
        const auto is_set = [&](std::string_view key) { return definition.find(key) && definition.at(key).flag(); };
        const auto length = [&](std::string_view key) {
            return number_in(entity.find(key) ? entity : definition, key);
        };

        const std::size_t label = canvas_.label({{name}, name, name_, is_hidden_, true, uid});
        const Pair size{length("width"), length("height")};
        const Pair pivot{number_in(definition, "pivotX"), number_in(definition, "pivotY")};
        const Pair at = pair_in(entity, "px");
        const Pair corner{at.x - pivot.x * size.x, at.y - pivot.y * size.y};
        if (is_set("resizableX") || is_set("resizableY")) return cover(entity, label, corner, size);
        const Pair foot = canvas_.foot_of(size, pivot);
        cover(entity, label, {corner.x + foot.x, corner.y + foot.y}, {});
    }

    const Definitions& known_;
    Drawing drawing_;
    Canvas canvas_{drawing_};

    // Of the layer that is being read.
    std::string name_;
    Pair offset_;
    double cell_ = 0;
    bool is_hidden_ = false;
};

}  // namespace

std::vector<Drawing> read_ldtk(Folder& folder, const std::string& name, const std::string& part) {
    const JsonField project = JsonField::parse(folder.name_of(name), folder.text(name));
    std::vector<JsonField> levels = list_in(project, "levels");
    for (const JsonField& world : list_in(project, "worlds"))
        std::ranges::move(list_in(world, "levels"), std::back_inserter(levels));
    if (levels.empty() || levels.size() > kMostProjectLevels)
        project.refuse(fmt::format("it has {} levels, and may have from 1 to {}", levels.size(), kMostProjectLevels));
    std::vector<std::string> names;
    for (const JsonField& level : levels) {
        const std::string own = level.at("identifier").text();
        if (find_name(own, names)) level.refuse("another level is also called " + in_quotes(own));
        // It names the level's proof.
        if (own.empty() || own.find('/') != std::string::npos) level.refuse(in_quotes(own) + " is no name for a level");
        names.push_back(own);
    }
    if (!part.empty()) levels = {levels[project.blame([&] { return place_of("level", part, names); })]};

    const Definitions definitions(project);
    std::vector<Drawing> drawings;
    std::size_t marks = 0;
    for (const JsonField& level : levels) {
        const std::string path = text_in(level, "externalRelPath");
        const auto own_file = [&] { return JsonField::parse(folder.name_of(path), folder.text(path)); };
        drawings.push_back(LdtkReader(definitions).read(path.empty() ? level : level.blame(own_file)));
        drawings.back().part = level.at("identifier").text();
        marks += drawings.back().marks.size() + drawings.back().labels.size();
        if (marks > kMostProjectMarks) project.refuse("its levels place more than the limit of 16 million things");
    }
    return drawings;
}

}  // namespace troupe::editors
