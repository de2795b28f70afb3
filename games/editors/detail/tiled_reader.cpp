#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "core/names.hpp"
#include "core/text.hpp"
#include "games/editors/detail/tile_data.hpp"
#include "games/editors/detail/tiled.hpp"
#include "games/editors/detail/tiled_xml.hpp"
#include "games/editors/detail/tilesets.hpp"

namespace troupe::editors {
namespace {

constexpr std::uint64_t kLongestMapSide = 2048;
constexpr std::size_t kMostTilesRead = 32'000'000;  ///< in all layers, empty ones too

/// A layer, as its groups leave it.
struct Layer {
    std::string name;
    Pair offset;
    bool is_hidden = false;
};

bool is_hidden(const JsonField& field) { return field.find("visible") && !field.at("visible").flag(); }

std::vector<Pair> ellipse_in(Pair size) {
    constexpr int kCorners = 32;
    std::vector<Pair> outline;
    for (int corner = 0; corner < kCorners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / kCorners;
        outline.push_back({size.x * (1 + std::cos(angle)) / 2, size.y * (1 + std::sin(angle)) / 2});
    }
    return outline;
}

class TiledReader {
public:
    TiledReader(Folder& folder, const std::string& name)
        : folder_(folder),
          map_(tiled_document(folder.name_of(name), folder.text(name))),
          tilesets_(shelf_, name, list_in(map_, "tilesets")) {}

    Drawing read() && {
        if (const std::string way = map_.at("orientation").text(); way != "orthogonal")
            map_.refuse(fmt::format("the map is {}, and only an orthogonal one is a grid of tiles", in_quotes(way)));
        drawing_.tile_width = map_.at("tilewidth").real(1, kFurthest);
        drawing_.tile_height = map_.at("tileheight").real(1, kFurthest);
        is_infinite_ = map_.find("infinite") && map_.at("infinite").flag();
        if (!is_infinite_) {
            drawing_.width = static_cast<int>(map_.at("width").whole(1, kLongestMapSide));
            drawing_.height = static_cast<int>(map_.at("height").whole(1, kLongestMapSide));
        }
        read_layers(map_, {});
        map_.blame([&] {
            for (const std::uint32_t id : tilesets_.classed()) static_cast<void>(label_of(id, {"Tiles"}));
        });
        return std::move(drawing_);
    }

private:
    struct Template {
        JsonField object;
        Tilesets tilesets;
    };

    void read_layers(const JsonField& group, const Layer& outer) {
        for (const JsonField& field : list_in(group, "layers")) {
            const Layer layer{
                text_in(field, "name"),
                {outer.offset.x + number_in(field, "offsetx"), outer.offset.y + number_in(field, "offsety")},
                outer.is_hidden || is_hidden(field)};
            if (layer.name == kRemarksLayer) continue;
            read_layers(field, layer);
            for (const JsonField& object : list_in(field, "objects")) read_object(object, layer);
            if (field.at("type").text() != "tilelayer") continue;
            for (const JsonField& chunk : list_in(field, "chunks")) read_tiles(field, chunk, layer);
            const std::optional<JsonField> data = field.find("data");
            const bool is_empty = is_infinite_ && (!data || (data->is_text() && is_blank(data->text())));
            if (!field.find("chunks") && !is_empty) read_tiles(field, field, layer);
        }
    }

    std::size_t label_of(std::uint32_t id, const Layer& layer) {
        const Tilesets::Tile tile = tilesets_.tile(id);
        return canvas_.label(
            {{tile.kind, tile.address}, tile.kind, layer.name, layer.is_hidden, false, id, "", "", {}, tile.letter});
    }

    void read_tiles(const JsonField& field, const JsonField& part, const Layer& layer) {
        const std::size_t width = part.at("width").whole(0, kLongestMapSide);
        const std::size_t count = width * part.at("height").whole(0, kLongestMapSide);
        tiles_read_ += count;
        if (tiles_read_ > kMostTilesRead) part.refuse("the layers have more than the limit of 32 million tiles");
        const std::vector<std::uint32_t> ids = tile_ids(field, part.at("data"), count);
        const Pair first{number_in(part, "x") + 0.5, number_in(part, "y") + 0.5};
        std::map<std::uint32_t, std::size_t> labels;
        part.blame([&] {
            for (std::size_t place = 0; place < count; ++place) {
                if (ids[place] == 0) continue;
                if (!labels.contains(ids[place])) labels[ids[place]] = label_of(ids[place], layer);
                const std::size_t row = place / width;
                canvas_.dot(labels[ids[place]],
                            {layer.offset.x + (first.x + static_cast<double>(place % width)) * drawing_.tile_width,
                             layer.offset.y + (first.y + static_cast<double>(row)) * drawing_.tile_height});
            }
        });
    }

    const Template& template_at(const std::string& path) {
        if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
        const JsonField file = tiled_document(folder_.name_of(path), folder_.text(path));
        std::vector<JsonField> tilesets;
        if (const auto tileset = file.find("tileset")) tilesets.push_back(*tileset);
        const Tilesets own(shelf_, path, tilesets);
        return templates_.emplace(path, Template{file.at("object"), own}).first->second;
    }

    void read_object(const JsonField& object, const Layer& layer) {
        const std::string path = text_in(object, "template");
        const Template* const pattern = path.empty() ? nullptr : object.blame([&] { return &template_at(path); });
        // What an object does not say, its template does.
        const auto with = [&](std::string_view key) -> const JsonField& {
            return pattern != nullptr && !object.find(key) ? pattern->object : object;
        };
        const auto number = [&](std::string_view key) { return number_in(with(key), key); };

        Tilesets::Tile tile;
        std::uint32_t id = 0;
        if (const auto field = with("gid").find("gid")) {
            const bool is_own = object.find("gid").has_value();
            id = unflipped(field->whole(1, std::numeric_limits<std::uint32_t>::max()));
            tile = field->blame([&] { return (is_own ? tilesets_ : pattern->tilesets).tile(id); });
            if (!is_own) id = 0;  // it is not this map's number for the tile
        }
        std::string kind = class_in(object);
        if (kind.empty() && pattern != nullptr) kind = class_in(pattern->object);
        if (kind.empty()) kind = tile.kind;
        const std::string name = text_in(with("name"), "name");
        if (with("text").find("text") && kind.empty()) return;  // a designer's note

        Pair size{number("width"), number("height")};
        if (size.x == 0 && size.y == 0) size = tile.size;
        const Pair corner{-tile.pivot.x * size.x, -tile.pivot.y * size.y};
        std::vector<Pair> outline = corners_of(corner, size);
        const bool is_stretched =
            size.x >= tile.size.x + drawing_.tile_width || size.y >= tile.size.y + drawing_.tile_height;
        if (!tile.address.empty() && !is_stretched) {
            const Pair foot = canvas_.foot_of(size, tile.pivot);
            outline = {{corner.x + foot.x, corner.y + foot.y}};
        } else if (const auto ellipse = with("ellipse").find("ellipse"); ellipse && ellipse->flag()) {
            outline = ellipse_in(size);
        } else if (const std::vector<JsonField> points = list_in(with("polygon"), "polygon"); !points.empty()) {
            outline.clear();
            for (const JsonField& point : points) outline.push_back({number_in(point, "x"), number_in(point, "y")});
        }
        const double angle = number("rotation") * std::numbers::pi / 180;
        const Pair at{layer.offset.x + number_in(object, "x"), layer.offset.y + number_in(object, "y")};
        for (Pair& point : outline) {
            point = {at.x + point.x * std::cos(angle) - point.y * std::sin(angle),
                     at.y + point.x * std::sin(angle) + point.y * std::cos(angle)};
        }
        const Label label{{kind, name, tile.address},
                          kind.empty() ? name : kind,
                          layer.name,
                          layer.is_hidden || is_hidden(with("visible")),
                          true,
                          id,
                          kind,
                          name,
                          id != 0 ? std::pair(tile.pivot.x, tile.pivot.y) : std::pair(0.0, 0.0),
                          tile.letter};
        object.blame([&] { canvas_.fill(canvas_.label(label), outline); });
    }

    Folder& folder_;
    JsonField map_;
    Tilesets::Shelf shelf_{folder_};
    Tilesets tilesets_;
    std::map<std::string, Template> templates_;
    bool is_infinite_ = false;
    std::size_t tiles_read_ = 0;
    Drawing drawing_;
    Canvas canvas_{drawing_};
};

}  // namespace

Drawing read_tiled(Folder& folder, const std::string& name) { return TiledReader(folder, name).read(); }

}  // namespace troupe::editors
