#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/game.hpp"
#include "games/vgdl/geometry.hpp"

namespace troupe::vgdl {

/// A place that a tile-sized sprite can be in: on a tile, or astride two or four.
using Spot = std::int32_t;

/// Turns pixels into tiles and spots by table, since a division costs as much as moving a sprite.
///
/// Along each axis the even spots are tiles and the odd ones lie between them. Spot 0 stands for all that is outside,
/// and follows the last one as on a ring. So one look-up finds every fixture that a sprite may overlap.
class Lattice {
public:
    Lattice() = default;
    Lattice(int width, int height, int block)
        : block_(block), columns_(width, block, 1), rows_(height, block, columns_.ring), tiles_(spots(), kNoTile) {
        // As in GVGAI, a sprite's tile is its corner's, rounded towards zero.
        for (std::int32_t y = 1; y < rows_.ring; ++y) {
            for (std::int32_t x = 1; x < columns_.ring; ++x) tiles_[spot_at(x, y)] = (y - 2) / 2 * width + (x - 2) / 2;
        }
    }

    [[nodiscard]] std::int32_t spots() const { return columns_.ring * rows_.ring; }
    [[nodiscard]] Spot spot(Point at) const { return columns_[at.x + block_] + rows_[at.y + block_]; }
    [[nodiscard]] Tile tile(Spot spot) const { return tiles_[spot]; }

    /// Visits the spot of each tile that a box covers. What is outside may be visited more than once.
    void each_tile_under(const Box& box, auto&& visit) const {
        const auto clamped = [&](std::int64_t pixel, const Axis& axis) {
            return static_cast<std::int32_t>(std::clamp<std::int64_t>(cell_of(pixel, block_), -1, axis.ring / 2 - 1));
        };
        const std::int32_t left = clamped(box.at.x, columns_);
        const std::int32_t right = clamped(box.right() - 1, columns_);
        const std::int32_t bottom = clamped(box.bottom() - 1, rows_);
        for (std::int32_t row = clamped(box.at.y, rows_); row <= bottom; ++row) {
            for (std::int32_t column = left; column <= right; ++column) visit(spot_at(2 * column + 2, 2 * row + 2));
        }
    }

    /// Visits the eight spots around a tile's, each with the spots of the four tiles under it, which may repeat.
    void each_spot_around(Spot tile, auto&& visit) const {
        const std::int32_t x = tile % columns_.ring;
        const std::int32_t y = tile / columns_.ring;
        for (std::int32_t dy = -1; dy <= 1; ++dy) {
            for (std::int32_t dx = -1; dx <= 1; ++dx) {
                if (dx == 0 && dy == 0) continue;
                visit(spot_at(x + dx, y + dy), std::array{tile, spot_at(x + 2 * dx, y), spot_at(x, y + 2 * dy),
                                                          spot_at(x + 2 * dx, y + 2 * dy)});
            }
        }
    }

private:
    struct Axis {
        Axis() = default;
        Axis(int tiles, int block, int stride)
            : ring(2 * tiles + 2), beyond(std::uint64_t{1} * (tiles + 1) * block), shares(beyond + 1) {
            for (int pixel = 1; pixel < (tiles + 1) * block; ++pixel) {
                shares[pixel] = (pixel / block * 2 + (pixel % block != 0 ? 1 : 0)) * stride;
            }
        }

        [[nodiscard]] Spot operator[](std::int64_t pixel) const {
            return shares[std::min(static_cast<std::uint64_t>(pixel), beyond)];
        }
        [[nodiscard]] std::int32_t wrapped(std::int32_t place) const {
            return place + (place < 0 ? ring : 0) - (place >= ring ? ring : 0);
        }

        std::int32_t ring = 0;
        std::uint64_t beyond = 0;
        std::vector<Spot> shares;  ///< of a spot's number, by pixel from one block before the level
    };

    [[nodiscard]] Spot spot_at(std::int32_t x, std::int32_t y) const {
        return columns_.wrapped(x) + rows_.wrapped(y) * columns_.ring;
    }

    std::int64_t block_ = 1;
    Axis columns_;
    Axis rows_;
    std::vector<Tile> tiles_;  ///< by spot
};

}  // namespace troupe::vgdl
