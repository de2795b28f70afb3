#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/terrain/layout.hpp"
#include "games/terrain/object_index.hpp"

namespace troupe::terrain {

/// The most centres of objects in one square of ObjectIndex::kSquare units a side.
inline constexpr std::size_t kMostInSquare = 1000;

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
    [[nodiscard]] double height(Point at) const { return sample(layout_.heights, at); }
    [[nodiscard]] double light(Point at) const { return sample(baked_.empty() ? layout_.light : baked_, at); }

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
    /// Walkable cells that are joined share a number. All others have 0.
    [[nodiscard]] std::uint32_t island(Cell at) const {
        if (at.x < 0 || at.z < 0 || at.x >= layout_.width || at.z >= layout_.depth) return 0;
        return islands_[static_cast<std::size_t>(at.z * layout_.width + at.x)];
    }

    [[nodiscard]] double sample(const std::vector<float>& corners, Point at) const {
        at = {std::min<double>(std::max(at.x, 0.0), layout_.width),
              std::min<double>(std::max(at.z, 0.0), layout_.depth)};
        const auto [x, z] = cell(at);
        const float* near = &corners[static_cast<std::size_t>(z * (layout_.width + 1) + x)];
        const float* far = near + layout_.width + 1;
        const auto mix = [](double a, double b, double share) { return a + share * (b - a); };
        return mix(mix(near[0], near[1], at.x - x), mix(far[0], far[1], at.x - x), at.z - z);
    }

    Layout layout_;
    ObjectIndex index_;
    std::vector<float> baked_;
    std::vector<std::uint32_t> islands_;  ///< by cell
    std::vector<bool> spawned_on_;        ///< by island
    bool all_walkable_ = false;
};

}  // namespace troupe::terrain
