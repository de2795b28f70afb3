#include "games/editors/detail/tiled_xml.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe::editors {
namespace {

Json points_of(const pugi::xml_node& shape) {
    Json points = Json::array();
    for (const std::string_view point : split_words(shape.attribute("points").value())) {
        const std::vector<std::string> parts = comma_parts(point);
        const auto number = [](const std::string& part) { return to_real(part) ? Json(*to_real(part)) : Json(part); };
        points.push_back({{"x", number(parts.front())}, {"y", number(parts.back())}});
    }
    return points;
}

/// What is no number where one belongs stays text, so that its reader refuses it.
Json attributes_of(const pugi::xml_node& node) {
    static const std::set<std::string_view> kTexts{"name", "type", "class", "source", "template", "value"};
    Json json = Json::object();
    for (const pugi::xml_attribute& attribute : node.attributes()) {
        const std::string_view key = attribute.name();
        const std::optional<double> number = kTexts.contains(key) ? std::nullopt : to_real(attribute.value());
        json[attribute.name()] = number ? Json(*number) : Json(attribute.value());
        if (key == "visible" || key == "infinite") json[attribute.name()] = attribute.as_bool();
    }
    return json;
}

Json tiles_of(const pugi::xml_node& data) {
    if (!data.child("tile")) return data.text().get();
    Json numbers = Json::array();
    for (const pugi::xml_node& tile : data.children("tile"))
        numbers.push_back(attributes_of(tile).value("gid", Json(0)));
    return numbers;
}

Json json_of(const pugi::xml_node& node, int depth) {
    static const std::map<std::string_view, std::string> kLayers{
        {"layer", "tilelayer"}, {"objectgroup", "objectgroup"}, {"group", "group"}};
    if (depth > JsonField::kDeepestNesting / 3) throw InputError("its groups are nested too deeply");
    Json json = attributes_of(node);
    for (const pugi::xml_node& child : node.children()) {
        const std::string tag = child.name();
        if (const auto layer = kLayers.find(tag); layer != kLayers.end()) {
            json["layers"].push_back(json_of(child, depth + 1));
            json["layers"].back()["type"] = layer->second;
        } else if (std::string_view(node.name()) == "template") {
            json[tag] = json_of(child, depth + 1);
        } else if (tag == "tileset" || tag == "tile" || tag == "object") {
            json[tag + 's'].push_back(json_of(child, depth + 1));
        } else if (tag == "data") {
            json.update(attributes_of(child));
            for (const pugi::xml_node& chunk : child.children("chunk")) {
                json["chunks"].push_back(attributes_of(chunk));
                json["chunks"].back()["data"] = tiles_of(chunk);
            }
            json["data"] = tiles_of(child);
        } else if (tag == "properties") {
            for (const pugi::xml_node& property : child.children("property"))
                json[tag].push_back(attributes_of(property));
        } else if (tag == "image") {
            const Json image = attributes_of(child);
            for (const auto& [key, value] : image.items()) json["image" + key] = value;
        } else if (tag == "polygon" || tag == "polyline") {
            json[tag] = points_of(child);
        } else if (tag == "ellipse" || tag == "text") {
            json[tag] = true;
        }
    }
    return json;
}

}  // namespace

bool is_xml(const std::string& text) { return trimmed(without_bom(text).substr(0, 1000)).starts_with('<'); }

JsonField tiled_document(const std::string& name, const std::string& text) {
    if (is_blank(text)) throw InputError(printable(name) + ": the file is empty");
    if (!is_xml(text)) return JsonField::parse(name, text);
    pugi::xml_document document;
    if (const pugi::xml_parse_result read = document.load_buffer(text.data(), text.size()); !read) {
        const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, read.offset), '\n');
        throw InputError(fmt::format("{}:{}: bad XML: {}", printable(name), line, read.description()));
    }
    Json json;
    try {
        json = json_of(document.document_element(), 0);
    } catch (const InputError& fault) {
        throw InputError(fmt::format("{}: {}", printable(name), fault.what()));
    }
    return JsonField::parse(name, compact(json));
}

}  // namespace troupe::editors
