#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/generators/tile_map.hpp"

namespace troupe::starhunt::detail {

/// The longest path along which an enemy chases.
inline constexpr int kChaseSteps = 8;

/// The square of tiles within kChaseSteps of a centre, a bit for each, with an empty row above and below.
using Window = std::array<std::uint32_t, 2 * kChaseSteps + 3>;

/// A bit for each tile that does not block, with a margin, so that a window is read with no test for the map's edge.
class OpenTiles {
public:
    explicit OpenTiles(const generators::TileMap& map);

    [[nodiscard]] Window around(int x, int y) const;

private:
    std::size_t row_bytes_;
    std::vector<std::uint8_t> bits_;
};

/// The shortest paths to the centre of a window. The search takes a whole row of tiles at a time.
class Paths {
public:
    explicit Paths(const Window& open);

    /// Whether the tile at this offset from the centre has a path of at most `steps`, which is 0 to kChaseSteps.
    [[nodiscard]] bool within(int steps, int dx, int dy) const {
        const bool inside = dx >= -kChaseSteps && dx <= kChaseSteps && dy >= -kChaseSteps && dy <= kChaseSteps;
        return inside && (reached_[steps][dy + kChaseSteps + 1] >> (dx + kChaseSteps) & 1U) != 0;
    }

private:
    std::array<Window, kChaseSteps + 1> reached_{};  ///< by steps
};

/// By tile: whether a path of any length joins it to `start`.
[[nodiscard]] std::vector<bool> reachable_from(const generators::TileMap& map, Tile start);

}  // namespace troupe::starhunt::detail
