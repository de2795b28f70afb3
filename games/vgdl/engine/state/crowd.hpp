#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "games/vgdl/engine/state/buffer.hpp"
#include "games/vgdl/engine/state/sprite.hpp"

namespace troupe::vgdl {

/// A spatial hash of one rule's second sprites, so that many against many costs their sum and not their product.
class Crowd {
public:
    [[nodiscard]] bool active() const { return shift_ != 0; }

    /// `side` is at least that of every box to come, so that each covers four cells at most.
    /// Boxes that are `on_grid` overlap only if their corners are equal, and need no cells.
    void open(std::int32_t sprites, std::int32_t side, bool on_grid) {
        const int bits = std::bit_width(static_cast<std::uint32_t>(sprites)) + 2;
        first_.assign(std::size_t{1} << bits, kNone);
        entries_.clear();
        shift_ = 32 - bits;
        side_ = side;
        on_grid_ = on_grid;
    }
    void close() { shift_ = 0; }

    /// A sprite that moves is simply added again.
    void add(Ref sprite, const Box& box) {
        each_bucket(box, [&](std::uint32_t bucket) {
            entries_.push_back({sprite, first_[bucket]});
            first_[bucket] = static_cast<std::int32_t>(entries_.size()) - 1;
        });
    }

    /// Tests every sprite that overlaps the box, some of them twice, and a few that do not, until one passes.
    bool any_near(const Box& box, auto&& test) const {
        bool passed = false;
        each_bucket(box, [&](std::uint32_t bucket) {
            for (std::int32_t at = first_[bucket]; at != kNone && !passed; at = entries_[at].next) {
                passed = test(entries_[at].sprite);
            }
        });
        return passed;
    }

private:
    struct Entry {
        Ref sprite;
        std::int32_t next = kNone;
    };

    /// Fibonacci hashing, with rows further apart than a level is wide.
    [[nodiscard]] std::uint32_t bucket_of(std::int64_t x, std::int64_t y) const {
        return static_cast<std::uint32_t>(y * 1021 + x) * 0x9E3779B1U >> shift_;
    }

    void each_bucket(const Box& box, auto&& visit) const {
        if (on_grid_) return visit(bucket_of(box.at.x, box.at.y));
        const std::int64_t left = cell_of(box.at.x, side_);
        const std::int64_t top = cell_of(box.at.y, side_);
        for (std::int64_t row = top; row * side_ < box.bottom(); ++row) {
            for (std::int64_t column = left; column * side_ < box.right(); ++column) {
                visit(bucket_of(column, row));
            }
        }
    }

    std::vector<std::int32_t> first_;  ///< by bucket
    Buffer<Entry> entries_;
    int shift_ = 0;
    std::int64_t side_ = 1;
    bool on_grid_ = false;
};

}  // namespace troupe::vgdl
