#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/digest.hpp"
#include "core/embedded.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "games/editors/detail/ldtk.hpp"

namespace troupe::editors {

/// ldtk_parts.json: the members that LDtk requires of what is added here, and that never vary. The build defines it.
std::span<const EmbeddedFile> ldtk_parts();

namespace {

Json part_with(const char* name, const Json& members) {
    static const Json kParts = Json::parse(ldtk_parts()[0].text);
    Json part = kParts.at(name);
    part.update(members);
    return part;
}

void relocate_ldtk(Json& json, const Relocation& relocation) {
    if (!json.is_structured()) return;
    for (const auto& [key, value] : json.items()) {
        const bool is_path =
            key == "relPath" || key == "bgRelPath" || key == "__tilesetRelPath" || key == "externalRelPath";
        if (is_path && value.is_string()) value = relocation(value);
        relocate_ldtk(value, relocation);
    }
}

/// A project that is being changed. It is all in one file, whatever it was.
class Project {
public:
    /// All its levels are there, or only the drawing's own.
    Project(const Drawing& level, bool is_whole)
        : grid_(level.tile_width), json_(JsonField::parse(level.file, level.files->at(level.file.filename())).tree()) {
        Folder folder(level.file.parent_path(), is_whole ? nullptr : level.files.get());
        for (Json* const list : level_lists()) {
            if (!is_whole)
                std::erase_if(list->get_ref<Json::array_t&>(),
                              [&](Json& own) { return own["identifier"] != level.part; });
            for (Json& own : *list) {
                if (const Json path = own["externalRelPath"]; path.is_string())
                    own = JsonField::parse(folder.name_of(path), folder.text(path)).tree();
                own.erase("__header__");
                own["externalRelPath"] = nullptr;
            }
        }
        json_["externalLevels"] = false;
    }

    [[nodiscard]] Json& json() { return json_; }

    [[nodiscard]] std::vector<Json*> levels() {
        std::vector<Json*> all;
        for (Json* const list : level_lists()) {
            for (Json& level : *list) all.push_back(&level);
        }
        return all;
    }

    /// The definition of that name, which is added if there is none.
    [[nodiscard]] Json entity(const std::string& name, bool has_text) {
        Json& all = json_["defs"]["entities"];
        for (Json& entity : all) {
            if (entity["identifier"] == name) return entity;
        }
        const Json side = json_number(grid_);
        all.push_back(
            part_with("entity", {{"identifier", name}, {"uid", next_uid()}, {"width", side}, {"height", side}}));
        if (has_text) all.back()["fieldDefs"].push_back(part_with("field", {{"uid", next_uid()}}));
        return all.back();
    }

    /// Gives every level an empty layer of entities on top, in place of any of that name.
    void add_layer(const std::string& name) {
        const auto put_first = [&](Json& list, const char* key, const Json& layer) {
            std::erase_if(list.get_ref<Json::array_t&>(), [&](Json& other) { return other[key] == name; });
            list.insert(list.begin(), layer);
        };
        const Json uid = next_uid();
        put_first(json_["defs"]["layers"], "identifier",
                  part_with("layer", {{"identifier", name}, {"uid", uid}, {"gridSize", json_number(grid_)}}));
        for (Json* const level : levels()) {
            Json layer = part_with("layer_instance", {{"__identifier", name},
                                                      {"__gridSize", json_number(grid_)},
                                                      {"iid", next_iid()},
                                                      {"levelId", level->at("uid")},
                                                      {"layerDefUid", uid}});
            fit(layer, *level);
            put_first(level->at("layerInstances"), "__identifier", layer);
        }
    }

    static void fit(Json& layer, const Json& level) {
        const double cell = layer.at("__gridSize");
        layer["__cWid"] = json_number(std::ceil(level.at("pxWid").get<double>() / cell));
        layer["__cHei"] = json_number(std::ceil(level.at("pxHei").get<double>() / cell));
    }

    [[nodiscard]] Json instance_of(const Json& entity, int column, int row) {
        const auto pixel = [&](int tile, const char* pivot) {
            return std::lround((tile + entity.at(pivot).get<double>()) * grid_);
        };
        const auto length = [&](const char* key) {
            return entity.value("resizableX", false) || entity.value("resizableY", false) ? json_number(grid_)
                                                                                          : entity.at(key);
        };
        return {{"__identifier", entity.at("identifier")},
                {"__grid", {column, row}},
                {"__pivot", {entity.at("pivotX"), entity.at("pivotY")}},
                {"__tags", entity.value("tags", Json::array())},
                {"__smartColor", entity.value("color", Json())},
                {"iid", next_iid()},
                {"width", length("width")},
                {"height", length("height")},
                {"defUid", entity.at("uid")},
                {"px", {pixel(column, "pivotX"), pixel(row, "pivotY")}},
                {"fieldInstances", Json::array()}};
    }

private:
    [[nodiscard]] std::vector<Json*> level_lists() {
        for (const char* key : {"levels", "worlds"}) {
            if (!json_[key].is_array()) json_[key] = Json::array();
        }
        std::vector<Json*> lists{&json_["levels"]};
        for (Json& world : json_["worlds"]) lists.push_back(&world.at("levels"));
        return lists;
    }

    [[nodiscard]] Json next_uid() {
        const std::int64_t uid = json_.at("nextUid");
        json_["nextUid"] = uid + 1;
        return uid;
    }
    [[nodiscard]] std::string next_iid() { return digest(fmt::format("{} {}", json_.at("nextUid").dump(), ++iids_)); }

    double grid_;
    Json json_;
    int iids_ = 0;
};

/// Reading a level looks only at what it needs, so a project may lack what writing does.
std::string edited(const Drawing& level, bool is_whole, const std::function<void(Project&)>& edit) try {
    Project project(level, is_whole);
    edit(project);
    return laid_out(project.json());
} catch (const Json::exception& fault) {
    throw InputError(
        fmt::format("{}: it is not a whole LDtk project: {}", printable(level.file.string()), fault.what()));
}

bool takes_entities(Json& layer) {
    return layer["__type"] == "Entities" && layer["__identifier"] != kRemarksLayer && layer["__pxTotalOffsetX"] == 0 &&
           layer["__pxTotalOffsetY"] == 0;
}

/// Says whether the layer can take the value there.
bool set_value(Json& level, const Label& label, const Drawing& model, int tile) {
    for (Json& layer : level.at("layerInstances")) {
        const bool is_aligned =
            layer["__gridSize"] == model.tile_width && layer["__pxTotalOffsetX"] == 0 && layer["__pxTotalOffsetY"] == 0;
        if (layer["__identifier"] != label.layer || layer["__type"] != "IntGrid" || !is_aligned) continue;
        if (layer["intGridCsv"][tile] != 0) return false;
        layer["intGridCsv"][tile] = label.number;
        return true;
    }
    return false;
}

}  // namespace

std::string ldtk_with_remarks(std::span<const Remarks> levels, const Relocation& relocation) {
    return edited(*levels[0].level, true, [&](Project& project) {
        relocate_ldtk(project.json(), relocation);
        const Json entity = project.entity("Troupe_finding", true);
        project.add_layer(kRemarksLayer);
        for (Json* const level : project.levels()) {
            const auto own = std::ranges::find_if(
                levels, [&](const Remarks& each) { return level->at("identifier") == each.level->part; });
            if (own == levels.end()) continue;
            Json& instances = level->at("layerInstances")[0]["entityInstances"];
            for (const auto& [kind, text, tiles] : own->remarks) {
                for (bool is_first = true; const auto& [column, row] : tiles) {
                    const std::string words = std::exchange(is_first, false) ? fmt::format("{}: {}", kind, text) : kind;
                    instances.push_back(project.instance_of(entity, column, row));
                    instances.back()["fieldInstances"].push_back(
                        {{"__identifier", "text"},
                         {"__type", "String"},
                         {"__value", words},
                         {"defUid", entity.at("fieldDefs").at(0).at("uid")},
                         {"realEditorValues", Json::array({{{"id", "V_String"}, {"params", Json::array({words})}}})}});
                }
            }
        }
    });
}

std::string painted_ldtk(const Drawing& model, const Painting& painting) {
    return edited(model, false, [&](Project& project) {
        project.json()["toc"] = Json::array();
        Json& level = *project.levels().at(0);
        level.update({{"pxWid", json_number(painting.width * model.tile_width)},
                      {"pxHei", json_number(painting.height * model.tile_height)},
                      {"__neighbours", Json::array()}});
        std::optional<std::size_t> entities;
        for (std::size_t place = 0; Json & layer : level.at("layerInstances")) {
            Project::fit(layer, level);
            for (const char* key : {"entityInstances", "gridTiles", "autoLayerTiles"}) layer[key] = Json::array();
            if (layer["__type"] == "IntGrid")
                layer["intGridCsv"] =
                    std::vector<int>(layer["__cWid"].get<std::size_t>() * layer["__cHei"].get<std::size_t>());
            if (takes_entities(layer) && !entities) entities = place;
            ++place;
        }
        if (!entities) project.add_layer(kSpareLayer);
        for (int tile = 0; tile < painting.width * painting.height; ++tile) {
            for (const auto& [label, sprite] : painting.tiles[tile]) {
                if (label != nullptr && !label->is_object && set_value(level, *label, model, tile)) continue;
                const Json entity = project.entity(label != nullptr && label->is_object ? label->title : sprite, false);
                Json& layers = level["layerInstances"];
                const auto own = std::find_if(layers.begin(), layers.end(), [&](Json& layer) {
                    return label != nullptr && layer["__identifier"] == label->layer && takes_entities(layer);
                });
                (own != layers.end() ? *own : layers[entities.value_or(0)])["entityInstances"].push_back(
                    project.instance_of(entity, tile % painting.width, tile / painting.width));
            }
        }
    });
}

}  // namespace troupe::editors
