#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "games/vgdl/engine/lanes/points.hpp"
#include "games/vgdl/engine/plan.hpp"
#include "games/vgdl/engine/state/buffer.hpp"
#include "games/vgdl/engine/state/fixtures.hpp"

namespace troupe::vgdl {

/// Each lane's fixtures, as bits by spot, with a journal that undoes a rollout.
/// A piece is no more than its bit here, so it must be alone of its type on its tile, and as it was when new.
class FixturesPack {
public:
    /// The low half of a cell has a type's bit if it is there, and the high half if it is doomed.
    static constexpr int kDoomedShift = 16;
    /// The tile holds something that its bits cannot tell.
    static constexpr Mask kOdd = 1 << kMostLaneFixtures;

    /// The serials are kept of those types that can be made during a game. Others are in the order of their tiles.
    FixturesPack(const Lattice& lattice, const Fixtures& at_first, Mask made)
        : lattice_(lattice),
          made_(made),
          stride_(lattice.spots() * (1 + std::popcount(made))),
          numbers_(std::size_t{1} * stride_ * kLanes),
          pages_(lattice.spots() / kSpotsOnAPage + 1),
          planes_(std::size_t{1} * kMostLaneFixtures * pages_ * kLanePage) {
        for (Spot spot = 0; spot < lattice.spots(); ++spot) {
            each_lane(at_first.at(spot), [&](int type) { planes_[plane(type) + spot / 16] |= 1U << spot % 16; });
        }
    }

    /// Whether were_at() is quicker than at().
    [[nodiscard]] bool is_small() const { return kLanes > 8 && pages_ <= 8; }
    /// Whether any of those types was there when the game began.
    [[nodiscard]] Lanes were_at(Ints spot, Mask types) const {
        Ints words;
        each_lane(types, [&](int type) { words = words | look_up(&planes_[plane(type)], pages_, spot >> 4); });
        return share_bits(words >> (spot & 15), 1);
    }

    [[nodiscard]] Halves at(Ints spot, Lanes lanes) const { return gather(numbers_.data(), stride_, spot, lanes); }
    [[nodiscard]] Ints serials(Mask bit, Ints spot, Lanes lanes) const {
        return gather(&numbers_[layer(bit)], stride_, spot, lanes).low;
    }

    /// These set where rollouts start.
    void load_cell(int lane, Spot spot, Mask bits) { numbers_[lane * stride_ + spot] = bits; }
    void load_serial(int lane, Spot spot, Mask bit, Serial serial) {
        numbers_[lane * stride_ + spot + layer(bit)] = serial;
    }

    void add(int lane, Spot tile, Mask bit, bool straddled, Serial serial) {
        edit(lane, tile) |= bit;
        edit(lane, tile + layer(bit)) = serial;
        if (straddled) show_around(lane, tile, bit);
    }

    void doom(int lane, Spot tile, Mask bit, bool straddled) {
        edit(lane, tile) |= bit << kDoomedShift;
        doomed_.push_back({lane, tile, bit, straddled});
    }

    /// Removes the doomed.
    void sweep() {
        for (const Doomed& piece : doomed_) {
            numbers_[piece.lane * stride_ + piece.tile] &= ~(piece.bit | piece.bit << kDoomedShift);
            if (piece.straddled) show_around(piece.lane, piece.tile, piece.bit);
        }
        doomed_.clear();
    }

    [[nodiscard]] bool has_changed() const { return !journal_.empty(); }
    void rewind() {
        for (std::size_t last = journal_.size(); last-- > 0;) numbers_[journal_[last].index] = journal_[last].before;
        journal_.clear();
    }

private:
    static constexpr int kSpotsOnAPage = 16 * kLanePage;

    struct Change {
        std::int32_t index = 0;
        std::uint32_t before = 0;
    };
    struct Doomed {
        int lane = 0;
        Spot tile = 0;
        Mask bit = 0;
        bool straddled = false;
    };

    [[nodiscard]] int plane(int type) const { return type * pages_ * kLanePage; }
    [[nodiscard]] std::int32_t layer(Mask bit) const {
        return lattice_.spots() * (1 + std::popcount(made_ & (bit - 1)));
    }

    std::uint32_t& edit(int lane, std::int32_t offset) {
        const std::int32_t index = lane * stride_ + offset;
        journal_.push_back({index, numbers_[index]});
        return numbers_[index];
    }

    [[gnu::noinline]] void show_around(int lane, Spot tile, Mask bit) {
        const std::uint32_t* const cells = &numbers_[std::size_t{1} * lane * stride_];
        lattice_.each_spot_around(tile, [&](Spot spot, const std::array<Spot, 4>& under) {
            const Mask present = cells[under[0]] | cells[under[1]] | cells[under[2]] | cells[under[3]];
            Mask& cell = edit(lane, spot);
            cell = (cell & ~bit) | (present & bit);
        });
    }

    const Lattice& lattice_;
    Mask made_;
    std::int32_t stride_;
    std::vector<std::uint32_t>
        numbers_;  ///< by lane: the cells, and then a layer of serials for each type that is made
    int pages_;
    std::vector<std::uint16_t> planes_;  ///< by type, a bit for each spot
    Buffer<Change> journal_;
    Buffer<Doomed> doomed_;
};

}  // namespace troupe::vgdl
