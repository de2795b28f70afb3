#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "core/json/writer.hpp"
#include "games/editors/detail/canvas.hpp"
#include "games/editors/detail/tiled.hpp"
#include "games/editors/detail/tiled_xml.hpp"

namespace troupe::editors {
namespace {

/// How a map is to change, in the shape of Tiled's JSON form.
struct Revision {
    std::function<bool(const std::string& layer)> drops;
    Json members = Json::object();
    Json layers = Json::array();  ///< to go on top
};

void set_attributes(pugi::xml_node node, const Json& members) {
    for (const auto& [key, value] : members.items()) {
        if (value.is_structured()) continue;
        const std::string text = value.is_string()    ? value.get<std::string>()
                                 : value.is_boolean() ? std::to_string(int{value.get<bool>()})
                                                      : value.dump();
        node.remove_attribute(key.c_str());
        node.append_attribute(key.c_str()) = text.c_str();
    }
}

void add_xml_layer(pugi::xml_node map, Json layer) {
    pugi::xml_node node = map.append_child(layer.contains("data") ? "layer" : "objectgroup");
    layer.erase("type");
    set_attributes(node, layer);
    for (const Json& object : layer.value("objects", Json::array()))
        set_attributes(node.append_child("object"), object);
    if (!layer.contains("data")) return;
    pugi::xml_node data = node.append_child("data");
    data.append_attribute("encoding") = "csv";
    data.text() = fmt::to_string(fmt::join(layer["data"].get<std::vector<std::uint32_t>>(), ",")).c_str();
}

std::string revised_xml(const std::string& text, const Revision& revision, const Relocation& relocation) {
    pugi::xml_document document;
    document.load_buffer(text.data(), text.size(), pugi::parse_full);
    pugi::xml_node map = document.document_element();
    for (const pugi::xpath_node& layer : map.select_nodes("layer | objectgroup | imagelayer | group")) {
        if (revision.drops(layer.node().attribute("name").value())) map.remove_child(layer.node());
    }
    for (const pugi::xpath_node& path : map.select_nodes("//@source | //@template | //property[@type='file']/@value")) {
        if (*path.attribute().value() != '\0') path.attribute() = relocation(path.attribute().value()).c_str();
    }
    set_attributes(map, revision.members);
    for (const Json& layer : revision.layers) add_xml_layer(map, layer);
    std::ostringstream written;
    document.save(written, " ");
    return written.str();
}

/// Within a property, only a value of the type `file` is a path.
void relocate_tiled(Json& json, const Relocation& relocation, bool is_property = false) {
    if (!json.is_structured()) return;
    const bool is_file = json.is_object() && json.value("type", Json()) == "file";
    for (const auto& [key, value] : json.items()) {
        const bool is_path =
            is_property ? is_file && key == "value" : key == "source" || key == "template" || key == "image";
        if (is_path && value.is_string() && !value.get<std::string>().empty()) value = relocation(value);
        relocate_tiled(value, relocation, is_property || key == "properties");
    }
}

std::string revised_json(const JsonField& root, const Revision& revision, const Relocation& relocation) {
    Json map = root.tree();
    map["layers"] = Json::array();
    for (const JsonField& layer : list_in(root, "layers")) {
        if (!revision.drops(text_in(layer, "name"))) map["layers"].push_back(layer.tree());
    }
    relocate_tiled(map, relocation);
    map.update(revision.members);
    for (const Json& layer : revision.layers) map["layers"].push_back(layer);
    return laid_out(map);
}

/// It gives the new layers and objects their ids.
std::string revised(const Drawing& map, Revision revision, const Relocation& relocation) {
    const std::string& text = map.files->at(map.file.filename());
    const JsonField root = tiled_document(map.file, text);
    auto next_layer = static_cast<std::int64_t>(std::max(1.0, number_in(root, "nextlayerid")));
    auto next_object = static_cast<std::int64_t>(std::max(1.0, number_in(root, "nextobjectid")));
    for (Json& layer : revision.layers) {
        layer.update({{"id", next_layer++}, {"opacity", 1}, {"visible", true}});
        if (!layer.contains("objects")) continue;
        for (Json& object : layer["objects"]) object.update({{"id", next_object++}, {"visible", true}});
    }
    revision.members.update({{"nextlayerid", next_layer}, {"nextobjectid", next_object}});
    return is_xml(text) ? revised_xml(text, revision, relocation) : revised_json(root, revision, relocation);
}

Json object_on(const Drawing& map, double column, double row, const std::string& kind, const std::string& name) {
    return {{"name", name},
            {"type", kind},
            {"x", json_number(column * map.tile_width)},
            {"y", json_number(row * map.tile_height)},
            {"width", json_number(map.tile_width)},
            {"height", json_number(map.tile_height)}};
}

Json object_layer(const std::string& name) {
    return {{"type", "objectgroup"}, {"name", name}, {"objects", Json::array()}};
}

}  // namespace

std::string tiled_with_remarks(const Remarks& level, const Relocation& relocation) {
    Json layer = object_layer(kRemarksLayer);
    layer["color"] = "#ff3b30";
    for (const auto& [kind, text, tiles] : level.remarks) {
        // Tiled shows every name, so only the first tile has the words.
        for (bool is_first = true; const auto& [column, row] : tiles)
            layer["objects"].push_back(
                object_on(*level.level, column, row, kind, std::exchange(is_first, false) ? text : ""));
    }
    const auto is_earlier = [](const std::string& name) { return name == kRemarksLayer; };
    return revised(*level.level, {.drops = is_earlier, .layers = Json::array({layer})}, relocation);
}

std::string painted_tiled(const Drawing& model, const Painting& painting, const Relocation& relocation) {
    Revision revision{[](const std::string& /*layer*/) { return true; },
                      {{"width", painting.width}, {"height", painting.height}, {"infinite", false}}};
    std::map<std::string, Json> objects;  // by layer
    for (int tile = 0; tile < painting.width * painting.height; ++tile) {
        const int row = tile / painting.width;
        std::size_t lowest = 0;  // so that each sprite of a tile lies above the one before
        for (const auto& [label, sprite] : painting.tiles[tile]) {
            if (label == nullptr || label->is_object) {
                const Label own = label != nullptr ? *label : Label{.layer = kSpareLayer, .kind = sprite};
                Json object = object_on(model, tile % painting.width + own.pivot.first, row + own.pivot.second,
                                        own.kind, own.name);
                if (own.number != 0) object["gid"] = own.number;
                objects.try_emplace(own.layer, object_layer(own.layer)).first->second["objects"].push_back(object);
                continue;
            }
            Json& layers = revision.layers;
            while (lowest < layers.size() && layers[lowest]["name"] != label->layer) ++lowest;
            if (lowest == layers.size()) {
                layers.push_back({{"type", "tilelayer"},
                                  {"name", label->layer},
                                  {"width", painting.width},
                                  {"height", painting.height},
                                  {"data", std::vector<std::uint32_t>(painting.tiles.size())}});
            }
            layers[lowest++]["data"][tile] = label->number;
        }
    }
    for (const auto& [name, layer] : objects) revision.layers.push_back(layer);
    return revised(model, revision, relocation);
}

}  // namespace troupe::editors
