#pragma once

#include <cstdint>

#include "games/vgdl/engine/plan.hpp"
#include "games/vgdl/engine/state/buffer.hpp"
#include "games/vgdl/engine/state/journaled.hpp"
#include "games/vgdl/engine/state/lattice.hpp"
#include "games/vgdl/engine/state/sprite.hpp"

namespace troupe::vgdl {

/// The sprites that stay on one tile, such as walls and gems. They are found by place, and no tick goes through them.
class Fixtures {
public:
    struct Piece {
        Sprite sprite;
        TypeId type = kNoType;      ///< kNoType for a free slot
        std::int32_t next = kNone;  ///< on the same tile, or the next free slot
        std::int32_t skip = kNone;  ///< for the first of a run of one type on a tile, the piece after the run
        Mask bit = 0;
        Mask straddled = 0;  ///< its bit, if the spots around its tile show it too
    };

    struct Cell {
        Mask types = 0;
        std::int32_t first = kNone;  ///< of the pieces on a tile
    };

    Fixtures() = default;
    explicit Fixtures(const Lattice& lattice) : cells_(lattice.spots()) {}

    [[nodiscard]] std::int32_t slots() const { return pieces_.size(); }
    [[nodiscard]] const Piece& operator[](std::int32_t index) const { return pieces_[index]; }
    [[nodiscard]] Sprite& edit(std::int32_t index) { return pieces_.edit(index).sprite; }

    /// The types that a tile-sized sprite overlaps there. For spots that reach outside the level, it may overstate.
    [[nodiscard]] Mask at(Spot spot) const { return cells_[spot].types; }

    /// Visits the pieces on a tile whose types are among `types`, newest first.
    void each_on(Spot tile, Mask types, auto&& visit) const {
        for (std::int32_t index = cells_[tile].first; index != kNone;) {
            const Piece& piece = pieces_[index];
            const bool wanted = (piece.bit & types) != 0;
            if (wanted) visit(Ref{piece.type, index});
            index = wanted ? piece.next : piece.skip;  // or each of a pile would go through the whole pile
        }
    }

    std::int32_t add(const Lattice& lattice, TypeId type, const TypePlan& plan, const Sprite& sprite) {
        const std::int32_t index = free_ == kNone ? pieces_.append() : free_;
        free_ = pieces_[index].next;
        const Spot tile = sprite.spot;
        Cell& cell = cells_.edit(tile);
        const bool joins = cell.first != kNone && pieces_[cell.first].type == type;
        const std::int32_t skip = joins ? pieces_[cell.first].skip : cell.first;
        pieces_.edit(index) = {sprite, type, cell.first, skip, plan.bit, plan.straddled ? plan.bit : 0};
        cell.first = index;
        cell.types |= plan.bit;
        if (plan.straddled) show_around(lattice, tile, plan.bit);
        return index;
    }

    void doom(std::int32_t index) {
        edit(index).set(Sprite::kDoomed);
        doomed_.push_back(index);
    }

    /// Removes the doomed, and tells `removed` the type of each.
    void sweep(const Lattice& lattice, auto&& removed) {
        for (const std::int32_t index : doomed_) {
            if (pieces_[index].type != kNoType) sweep_tile(lattice, pieces_[index].sprite.spot, removed);
        }
        doomed_.clear();
    }

    void rewind(const Fixtures& original) {
        cells_.rewind(original.cells_);
        pieces_.rewind(original.pieces_);
        free_ = original.free_;
    }

    /// These are as in Journaled, and are for keeping many states that differ little.
    struct Patch {
        Journaled<Cell>::Patch cells;
        Journaled<Piece>::Patch pieces;
        std::int32_t free = kNone;
    };
    [[nodiscard]] Patch patch_towards(const Fixtures& target) {
        return {cells_.patch_towards(target.cells_), pieces_.patch_towards(target.pieces_), target.free_};
    }
    void apply(const Patch& patch) {
        cells_.apply(patch.cells);
        pieces_.apply(patch.pieces);
        free_ = patch.free;
    }
    void each_written(auto&& visit) { pieces_.each_written(visit); }
    /// Visits each spot where anything has changed since the last call. It is for a state that is never rewound.
    void take_changes(auto&& visit) {
        cells_.take_written(visit);
        pieces_.take_written([&](std::int32_t index) { visit(pieces_[index].sprite.spot); });
    }
    void forget_changes() {
        cells_.forget();
        pieces_.forget();
    }
    [[nodiscard]] bool is_untouched() const { return pieces_.is_untouched(); }

private:
    void sweep_tile(const Lattice& lattice, Spot tile, auto& removed) {
        Cell& cell = cells_.edit(tile);
        Mask straddled = 0;
        cell.types = 0;
        Piece* run = nullptr;
        for (std::int32_t* link = &cell.first; *link != kNone;) {
            const std::int32_t index = *link;
            Piece& piece = pieces_.edit(index);
            if (piece.sprite.is(Sprite::kDoomed)) {
                removed(piece.type);
                straddled |= piece.straddled;
                *link = piece.next;
                piece.type = kNoType;
                piece.next = free_;
                free_ = index;
            } else {
                cell.types |= piece.bit;
                link = &piece.next;
                if (run != nullptr && run->type == piece.type) continue;
                if (run != nullptr) run->skip = index;
                run = &piece;
                run->skip = kNone;
            }
        }
        if (straddled != 0) show_around(lattice, tile, straddled);
    }

    void show_around(const Lattice& lattice, Spot tile, Mask types) {
        lattice.each_spot_around(tile, [&](Spot spot, const std::array<Spot, 4>& under) {
            const Mask present = at(under[0]) | at(under[1]) | at(under[2]) | at(under[3]);
            cells_.edit(spot).types = (at(spot) & ~types) | (present & types);
        });
    }

    Journaled<Cell> cells_;  ///< by spot
    Journaled<Piece> pieces_;
    std::int32_t free_ = kNone;
    Buffer<std::int32_t> doomed_;
};

}  // namespace troupe::vgdl
