#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "games/terrain/layout.hpp"
#include "games/terrain/object_index.hpp"

namespace troupe::terrain {

/// The most centres of objects in one square of ObjectIndex::kSquare units a side.
inline constexpr std::size_t kMostInSquare = 1000;

/// The points `from + number * step`, for each number from 1 to `count`.
struct Line {
    Point from;
    Point step;
    int count = 0;
};

struct Cell {
    int x = 0;
    int z = 0;

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// A checked level, ready to be walked. It never changes, so threads may share it.
class World {
public:
    /// Throws InputError if the layout is unsound. An object may lie outside the level, where it is only seen.
    explicit World(Layout layout);

    /// As it was given: baked light is not written back.
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const ObjectIndex& index() const { return index_; }

    /// Bilinear. Outside the level, these give the value at its nearest edge.
    [[nodiscard]] double height(Point at) const { return blend(spot(layout_.heights, at)); }
    [[nodiscard]] double light(Point at) const { return blend(spot(lights(), at)); }

    /// Call `visit(value)` for each point of the line in turn: the same values, faster than one by one.
    template <class Visit>
    void heights_along(const Line& line, Visit visit) const {
        along(layout_.heights, line, visit);
    }
    template <class Visit>
    void light_along(const Line& line, Visit visit) const {
        along(lights(), line, visit);
    }

    [[nodiscard]] bool contains(Point at) const {
        return at.x >= 0 && at.z >= 0 && at.x <= layout_.width && at.z <= layout_.depth;
    }

    /// The level's far edges belong to its last cells. Requires contains(at).
    [[nodiscard]] Cell cell(Point at) const {
        return {std::min(static_cast<int>(at.x), layout_.width - 1),
                std::min(static_cast<int>(at.z), layout_.depth - 1)};
    }

    /// Whether the cell is in the level, not blocked, and no steeper than 45 degrees.
    [[nodiscard]] bool walkable(int x, int z) const { return island({x, z}) != 0; }
    [[nodiscard]] bool walkable(Point at) const { return contains(at) && island(cell(at)) != 0; }

    /// Whether one can walk to the cell from some spawn.
    [[nodiscard]] bool reachable(int x, int z) const { return spawned_on_[island({x, z})]; }

    /// Whether some route, however long, joins the two points.
    [[nodiscard]] bool connected(Point a, Point b) const {
        return walkable(a) && contains(b) && island(cell(a)) == island(cell(b));
    }

    /// Whether every cell that the straight line touches is walkable.
    [[nodiscard]] bool clear(Point from, Point to) const;

private:
    static constexpr int kBatch = 64;

    /// Walkable cells that are joined share a number. All others have 0.
    [[nodiscard]] std::uint32_t island(Cell at) const {
        if (at.x < 0 || at.z < 0 || at.x >= layout_.width || at.z >= layout_.depth) return 0;
        return islands_[static_cast<std::size_t>(at.z) * layout_.width + at.x];
    }

    /// A point, as the first corner of its cell and how far across the cell it lies.
    struct Spot {
        const float* corner;
        double x;
        double z;
    };

    [[nodiscard]] const std::vector<float>& lights() const { return baked_.empty() ? layout_.light : baked_; }

    [[nodiscard]] Spot spot(const std::vector<float>& corners, Point at) const {
        at = {std::min<double>(std::max(at.x, 0.0), layout_.width),
              std::min<double>(std::max(at.z, 0.0), layout_.depth)};
        const auto [x, z] = cell(at);
        return {&corners[static_cast<std::size_t>(z) * (layout_.width + 1) + x], at.x - x, at.z - z};
    }

    [[nodiscard]] double blend(const Spot& at) const {
        const float* near = at.corner;
        const float* far = near + layout_.width + 1;
        const auto mix = [](double a, double b, double share) { return a + share * (b - a); };
        return mix(mix(near[0], near[1], at.x), mix(far[0], far[1], at.x), at.z);
    }

    /// The values at up to kBatch points of the line, from number `first` on.
    void sample(const std::vector<float>& corners, const Line& line, int first, std::span<double> values) const;

    template <class Visit>
    void along(const std::vector<float>& corners, const Line& line, Visit visit) const {
        std::array<double, kBatch> batch;
        for (int done = 0; done < line.count; done += kBatch) {
            const std::span values(batch.data(), static_cast<std::size_t>(std::min(line.count - done, kBatch)));
            sample(corners, line, done + 1, values);
            for (const double value : values) visit(value);
        }
    }

    Layout layout_;
    ObjectIndex index_;
    std::vector<float> baked_;
    std::vector<std::uint32_t> islands_;  ///< by cell
    std::vector<bool> spawned_on_;        ///< by island
    bool all_walkable_ = false;
};

}  // namespace troupe::terrain
