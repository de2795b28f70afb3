#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "games/vgdl/solving/cast.hpp"

namespace troupe::vgdl {

/// A tile of the level or of a rim around it. The rim stands for all that lies beyond, however far.
using Place = std::int32_t;
inline constexpr Place kAnywhere = -1;

class Grounds {
public:
    explicit Grounds(const Cast& cast) : width_(cast.width), height_(cast.height) {}

    [[nodiscard]] Place size() const { return (width_ + 2) * (height_ + 2); }
    [[nodiscard]] Place place(int column, int row) const {
        return (std::clamp(row, -1, height_) + 1) * (width_ + 2) + std::clamp(column, -1, width_) + 1;
    }
    [[nodiscard]] int column(Place at) const { return at % (width_ + 2) - 1; }
    [[nodiscard]] int row(Place at) const { return at / (width_ + 2) - 1; }

    [[nodiscard]] Tile tile(Place at) const {
        const bool is_inside =
            at != kAnywhere && column(at) >= 0 && column(at) < width_ && row(at) >= 0 && row(at) < height_;
        return is_inside ? row(at) * width_ + column(at) : kNoTile;
    }

    /// Visits where a step of one tile may end.
    void step(Place from, Action heading, auto&& visit) const {
        if (from == kAnywhere) return visit(from);
        visit(place(column(from) + kHeadings[heading].x, row(from) + kHeadings[heading].y));
        if (tile(from) == kNoTile) visit(from);
    }

    /// Visits the place and its neighbours.
    void around(Place at, auto&& visit) const {
        for (Action heading = kNil; heading <= kGoRight; ++heading) step(at, heading, visit);
    }

    /// Visits where wrapAround may put a sprite.
    void wrap(Place from, auto&& visit) const {
        if (from == kAnywhere) return visit(from);
        for (const int x : {0, width_ - 1}) visit(place(x, row(from)));
        for (const int y : {0, height_ - 1}) visit(place(column(from), y));
    }

private:
    int width_;
    int height_;
};

}  // namespace troupe::vgdl
