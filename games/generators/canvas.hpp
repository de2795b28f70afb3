#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/generators/locks.hpp"
#include "games/generators/rect.hpp"
#include "games/generators/tile_map.hpp"

namespace troupe::generators {

struct Door {
    static constexpr int kOutside = -1;

    Tile tile = kNoTile;
    int leads_to = kOutside;  ///< a room, by its place in the list; that room lists a door back

    friend bool operator==(const Door&, const Door&) = default;
};

struct Room {
    Rect area;                ///< with its walls
    std::string interior;     ///< its template's name
    std::vector<Door> doors;  ///< a pass lists closed ones too, for repair to open; a finished level has only the open

    friend bool operator==(const Room&, const Room&) = default;
};

struct Generated {
    TileMap map;
    int repaired = 0;  ///< tiles turned to floor to make a way
    std::vector<Room> rooms;

    friend bool operator==(const Generated&, const Generated&) = default;
};

/// The map that passes draw on. It starts as floor under the designer's drawing, and offers no way to change that.
class Canvas {
public:
    /// Throws InputError if the drawing does not fit.
    Canvas(int width, int height, const Locks& locks = {});

    [[nodiscard]] const TileMap& map() const { return level_.map; }
    [[nodiscard]] int width() const { return map().width; }
    [[nodiscard]] int height() const { return map().height; }
    [[nodiscard]] Code at(int x, int y) const { return map().codes[map().tile(x, y)]; }
    [[nodiscard]] bool locked(Tile tile) const { return locked_[tile] != 0; }
    [[nodiscard]] const std::vector<Room>& rooms() const { return level_.rooms; }

    /// These leave out locked tiles, and any off the map.
    void set(int x, int y, Code code) {
        if (map().contains(x, y)) set(map().tile(x, y), code);
    }
    void set(Tile tile, Code code) {
        if (!locked(tile)) level_.map.codes[tile] = code;
    }
    void fill(const Rect& area, Code code);

    /// Tells later passes what an area is. The finished level's zones are those of find_zones().
    void mark(const Rect& area, Zone zone);
    void add_room(Room room);
    /// Turns a tile to floor, and counts it as repaired.
    void repair(Tile tile);

    /// Call these after drawing the ground. On a locked tile, they go to the nearest free floor instead.
    /// Each of the designer's stars stands in for the nearest one placed, and the first start is the only one.
    void place_star(int x, int y);
    void place_start(int x, int y);

    /// Throws InputError, with `what` as its subject, unless `area` lies inside the map's rim.
    void require_inside(const Rect& area, const std::string& what) const;
    /// Throws InputError if a star that was placed has been drawn over.
    void require_stars_kept() const;

    [[nodiscard]] Generated finish() &&;

private:
    [[nodiscard]] Tile free_tile_near(Tile wanted) const;

    Generated level_;
    std::vector<std::uint8_t> locked_;  ///< by tile
    std::vector<Tile> drawn_stars_;
    std::vector<Tile> wanted_stars_;
    std::vector<Tile> placed_stars_;
};

}  // namespace troupe::generators
