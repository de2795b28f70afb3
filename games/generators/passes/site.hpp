#pragma once

#include <span>
#include <vector>

#include "games/generators/pass.hpp"

/// What the passes share that build a whole level, or a part of one.
namespace troupe::generators {

/// `own`, followed by x, y, width, height, solid, start and stars.
[[nodiscard]] std::vector<Parameter> with_site_parameters(std::vector<Parameter> own);

/// The area that a pass builds on, which this fills with rock if it is to be solid. Throws InputError.
[[nodiscard]] Rect prepare_site(Canvas& canvas, const Pass& pass);

/// Throws InputError unless the site holds a grid of rooms of that size.
void require_space(const Rect& site, int columns, int rows, int room_width, int room_height);

/// By room, the fewest doors on the way from room `first`. All must be linked.
[[nodiscard]] std::vector<int> doors_from(std::span<const Room> rooms, int first);

struct Goals {
    Tile start = kNoTile;
    std::vector<Tile> stars;  ///< two, the farther first
};

/// Stars as far from room `first`, and from each other, as can be. `spots` has a tile for each room that can hold one,
/// and kNoTile for the others. `first` and at least two more must have one.
[[nodiscard]] Goals far_apart(std::span<const Room> rooms, std::span<const Tile> spots, int first);

/// Once all is drawn: records the rooms, whose doors lead to places in `rooms`, and places the goals that the pass
/// wants.
void furnish_site(Canvas& canvas, const Pass& pass, std::vector<Room> rooms, const Goals& goals);

}  // namespace troupe::generators
