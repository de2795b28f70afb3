#pragma once

#include "games/editors/detail/canvas.hpp"
#include "games/editors/detail/folder.hpp"

namespace troupe::editors {

/// Tiled 1.9 wrote `class` where earlier and later ones write `type`.
[[nodiscard]] std::string class_in(const JsonField& object);

/// The tilesets of a Tiled map, or of a template.
class Tilesets {
public:
    struct Tile {
        std::string kind;     ///< its class
        std::string address;  ///< TILESET:ID
        Pair size;
        Pair pivot;               ///< of an object that shows it
        std::string letter = {};  ///< its property `character`
    };

    struct Set {
        std::string name;
        Tile usual;
        std::map<std::uint32_t, Tile> own;
    };
    /// The external tilesets that have been read. Every template may name the same one.
    struct Shelf {
        Folder& folder;
        std::map<std::string, std::shared_ptr<const Set>> sets = {};
    };

    /// `base` is the path of the file that lists them.
    Tilesets(Shelf& shelf, const std::string& base, std::span<const JsonField> entries);

    /// Throws InputError if no tileset has it.
    [[nodiscard]] Tile tile(std::uint32_t id) const;
    /// The ids of the tiles that have a class.
    [[nodiscard]] std::vector<std::uint32_t> classed() const;

private:
    std::map<std::uint32_t, std::shared_ptr<const Set>> sets_;  ///< by first id
};

}  // namespace troupe::editors
