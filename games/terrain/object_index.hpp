#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/terrain/geometry.hpp"

namespace troupe::terrain {

/// Finds the objects near a point, at a cost that depends on how many are near and not on the size of the level.
class ObjectIndex {
public:
    static constexpr int kSquare = 16;  ///< the side of the finest grid's squares

    explicit ObjectIndex(const Layout& layout);

    /// Calls `visit(id, object)` for each object whose disc comes within `reach` of `at`, in a fixed order.
    template <class Visit>
    void near(Point at, double reach, Visit visit) const {
        for (const Grid& grid : grids_) {
            const double span = reach + grid.widest;
            const std::size_t left = grid.column(at.x - span);
            const std::size_t right = grid.column(at.x + span);
            for (std::size_t row = grid.row(at.z - span), last = grid.row(at.z + span); row <= last; ++row) {
                const std::size_t end = grid.starts[row * grid.columns + right + 1];
                for (std::size_t i = grid.starts[row * grid.columns + left]; i < end; ++i) {
                    const auto& [object, id] = grid.entries[i];
                    const Point to = object.at - at;
                    if (dot(to, to) <= (reach + object.r) * (reach + object.r)) visit(id, object);
                }
            }
        }
    }

private:
    struct Entry {
        Object object;
        std::uint32_t id = 0;
    };

    /// Objects of like radius, by the square of their centre. One vast object must not widen the search for the rest.
    struct Grid {
        double side = 0;
        double widest = 0;
        std::size_t columns = 0;
        std::size_t rows = 0;
        std::vector<std::uint32_t> starts;  ///< by square, and one more: places in `entries`
        std::vector<Entry> entries;

        [[nodiscard]] std::size_t column(double x) const { return place(x, columns); }
        [[nodiscard]] std::size_t row(double z) const { return place(z, rows); }
        [[nodiscard]] std::size_t place(double along, std::size_t count) const {
            return static_cast<std::size_t>(std::clamp(along / side, 0.0, static_cast<double>(count - 1)));
        }
    };

    std::vector<Grid> grids_;
};

}  // namespace troupe::terrain
