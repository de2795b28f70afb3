#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/game.hpp"
#include "games/vgdl/engine/lanes/points.hpp"

namespace troupe::vgdl {

/// Lattice, in lanes. It multiplies where that looks up, and counts columns and rows from 1, with 0 for outside.
class LatticePack {
public:
    [[nodiscard]] static bool suits(const GameInfo& info) {
        return info.tile_size > 1 && std::max(info.width, info.height) < kColumn &&
               (2 * info.width + 2) * (2 * info.height + 2) <= Ints::kMost;
    }

    explicit LatticePack(const GameInfo& info)
        : shift_(std::bit_width(info.tile_size - 1U) - 1),
          block_(info.tile_size),
          inverse_(((1U << (16 + shift_)) + info.tile_size - 1) / info.tile_size),
          width_(info.width),
          ring_(2 * info.width + 2),
          last_{(info.width + 1) * info.tile_size - 1, (info.height + 1) * info.tile_size - 1} {}

    [[nodiscard]] Ints spot(Points at, bool off_grid) const {
        const auto [x, y] = inside(at);
        if (!off_grid) return (tiles(x) + tiles(y) * ring_) << 1;
        return tiles(x) + tiles(x + (block_ - 1)) + (tiles(y) + tiles(y + (block_ - 1))) * ring_;
    }

    /// As in GVGAI, a sprite's tile is its corner's, rounded towards zero.
    [[nodiscard]] Ints tile(Points at) const {
        const auto [x, y] = inside(at);
        return choose(x == 0 || y == 0, kNoTile, greatest(tiles(x) - 1, 0) + greatest(tiles(y) - 1, 0) * width_);
    }

    /// A square is a tile as one number, which grows in the order in which a level places its sprites.
    [[nodiscard]] Ints square(Points at) const {
        const auto [x, y] = inside(at);
        return tiles(x) | tiles(y) << kRowShift;
    }
    /// The four under a sprite, which may repeat.
    [[nodiscard]] std::array<Ints, 4> squares_under(Points at) const {
        const Ints first = square(at);
        const Ints last = square(at + Points{block_ - 1, block_ - 1});
        return {first, (first & ~kColumn) | (last & kColumn), (last & ~kColumn) | (first & kColumn), last};
    }
    [[nodiscard]] Ints spot_of(Ints square) const { return ((square & kColumn) + (square >> kRowShift) * ring_) << 1; }
    [[nodiscard]] Points corner_of(Ints square) const {
        return {((square & kColumn) - 1) * block_, ((square >> kRowShift) - 1) * block_};
    }
    [[nodiscard]] static Lanes is_inside(Ints square) { return share_bits(square, kColumn) && square > kColumn; }

private:
    static constexpr int kRowShift = 7;
    static constexpr std::int32_t kColumn = (1 << kRowShift) - 1;

    /// In pixels from one tile before the level, or 0.
    [[nodiscard]] Points inside(Points at) const {
        const auto along = [](Ints pixel, Ints last) { return choose(within(pixel, last), pixel, 0); };
        return {along(at.x + block_, last_.x), along(at.y + block_, last_.y)};
    }
    [[nodiscard]] Ints tiles(Ints pixels) const { return high_product(pixels, inverse_) >> shift_; }

    int shift_;
    Ints block_;
    Ints inverse_;  ///< of a block, rounded up. With 16 bits that count, it divides exactly what has 15
    Ints width_;
    Ints ring_;
    Points last_;  ///< pixel, counted from one tile before the level
};

}  // namespace troupe::vgdl
