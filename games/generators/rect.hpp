#pragma once

namespace troupe::generators {

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// The square of the tiles at most `reach` from a centre along each axis.
    [[nodiscard]] static constexpr Rect around(int centre_x, int centre_y, int reach) {
        return {centre_x - reach, centre_y - reach, 2 * reach + 1, 2 * reach + 1};
    }

    [[nodiscard]] constexpr bool contains(int column, int row) const {
        return column >= x && row >= y && column < x + width && row < y + height;
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace troupe::generators
