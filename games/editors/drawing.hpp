#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

/// Levels from the editors Tiled and LDtk. docs/editors.md says how they are read.
namespace troupe::editors {

/// The file beside a map that gives sprites to other names.
inline const std::string kSpritesFile = "troupe-sprites.json";

/// The layer that troupe's remarks are on. It is no part of a level.
inline const std::string kRemarksLayer = "Troupe_findings";

/// A map's own file and all that it refers to, by their paths from the map's folder. It lets an archive hold a map.
using Files = std::map<std::string, std::string>;

/// What some marks of a map are called.
struct Label {
    /// To be tried in turn: a class, a name, TILESET:ID. After them comes layer:LAYER.
    std::vector<std::string> names;
    std::string title;  ///< under which it is listed, if it has no sprite
    std::string layer;
    bool is_hidden = false;

    // How its editor paints it.
    bool is_object = false;
    std::uint32_t number = 0;  ///< a tile's global id, an IntGrid value, or an entity's definition
    std::string kind = {};     ///< a Tiled object's class
    std::string name = {};
    std::pair<double, double> pivot = {};  ///< of a tile object

    std::string letter = {};  ///< the character of a level that it says it is, if it does

    friend auto operator<=>(const Label&, const Label&) = default;
};

/// One thing on one tile.
struct Mark {
    std::size_t label = 0;
    int column = 0;
    int row = 0;
    bool is_single = false;  ///< an object of its own, and not a part of the ground
};

/// A level as its editor has it, before anything is known of the game.
struct Drawing {
    std::filesystem::path file;
    std::string part;  ///< which level of an LDtk project
    std::shared_ptr<const Files> files;

    int width = 0;  ///< in tiles; both are 0 for an infinite map
    int height = 0;
    double tile_width = 0;  ///< in pixels
    double tile_height = 0;
    std::vector<Label> labels;  ///< they may include some that the map could use, and does not
    std::vector<Mark> marks;    ///< from the lowest layer up
};

/// Something to be shown on a map.
struct Remark {
    std::string kind;
    std::string text;
    std::vector<std::pair<int, int>> tiles;  ///< the map's own columns and rows
};

/// What a map is to be painted with, by row and then column.
struct Painting {
    struct Brush {
        const Label* label = nullptr;  ///< null if the map has none for the sprite
        std::string sprite;
    };

    int width = 0;
    int height = 0;
    std::vector<std::vector<Brush>> tiles;
};

}  // namespace troupe::editors
