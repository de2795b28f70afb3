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
        : block_(block), columns_(width, block, 1, 1), rows_(height, block, 2 * width + 2, width) {}

    [[nodiscard]] std::int32_t spots() const { return columns_.ring * rows_.ring; }

    [[nodiscard]] Spot spot(Point at) const { return columns_[at.x + block_].spot + rows_[at.y + block_].spot; }

    [[nodiscard]] Tile tile(Point at) const {
        return std::max(kNoTile, columns_[at.x + block_].tile + rows_[at.y + block_].tile);
    }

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
        /// Shares of a spot's and a tile's number.
        struct Place {
            Spot spot = 0;
            Tile tile = -(1 << 24);  // so negative that no share of the other axis makes up for it
        };

        Axis() = default;
        Axis(int tiles, int block, int spot_stride, int tile_stride)
            : ring(2 * tiles + 2), beyond(std::uint64_t{1} * (tiles + 1) * block), places(beyond + 1) {
            for (int pixel = 1 - block; pixel < tiles * block; ++pixel) {
                const int shifted = pixel + block;
                places[shifted] = {.spot = (shifted / block * 2 + (shifted % block != 0 ? 1 : 0)) * spot_stride,
                                   .tile = pixel / block * tile_stride};
            }
        }

        [[nodiscard]] const Place& operator[](std::int64_t shifted) const {
            return places[std::min(static_cast<std::uint64_t>(shifted), beyond)];
        }
        [[nodiscard]] std::int32_t wrapped(std::int32_t place) const {
            return place + (place < 0 ? ring : 0) - (place >= ring ? ring : 0);
        }

        std::int32_t ring = 0;
        std::uint64_t beyond = 0;
        std::vector<Place> places;  ///< by pixel, from one block before the level
    };

    [[nodiscard]] Spot spot_at(std::int32_t x, std::int32_t y) const {
        return columns_.wrapped(x) + rows_.wrapped(y) * columns_.ring;
    }

    std::int64_t block_ = 1;
    Axis columns_;
    Axis rows_;
};

}  // namespace troupe::vgdl
