#include "games/terrain/world.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <queue>
#include <utility>

#include "games/terrain/detail/checks.hpp"
#include "games/terrain/detail/light.hpp"

namespace troupe::terrain {
namespace {

constexpr std::uint32_t kUnnumbered = std::numeric_limits<std::uint32_t>::max();

Layout checked(Layout layout) {
    detail::check_layout(layout);
    return layout;
}

/// By cell: kUnnumbered where one may walk, else 0.
std::vector<std::uint32_t> walkable_cells(const Layout& layout) {
    std::vector<std::uint32_t> cells;
    cells.reserve(static_cast<std::size_t>(layout.width) * layout.depth);
    for (int z = 0; z < layout.depth; ++z) {
        const float* near = &layout.heights[static_cast<std::size_t>(z) * (layout.width + 1)];
        const float* far = near + layout.width + 1;
        for (int x = 0; x < layout.width; ++x) {
            const double diagonal = double{far[x + 1]} - near[x];
            const double other = double{near[x + 1]} - far[x];
            const Point gradient{(diagonal + other) / 2, (diagonal - other) / 2};
            const bool blocked = !layout.blocked.empty() && layout.blocked[cells.size()] != 0;
            cells.push_back(!blocked && dot(gradient, gradient) <= 1 ? kUnnumbered : 0);
        }
    }
    return cells;
}

/// Numbers the islands from 1, and gives their count. Routes cut no corner, so cells join only by their sides.
std::uint32_t number_islands(std::vector<std::uint32_t>& cells, std::size_t width) {
    std::uint32_t count = 0;
    std::queue<std::size_t> shore;
    const auto claim = [&](std::size_t cell) {
        if (cells[cell] != kUnnumbered) return;
        cells[cell] = count;
        shore.push(cell);
    };
    for (std::size_t first = 0; first < cells.size(); ++first) {
        if (cells[first] != kUnnumbered) continue;
        ++count;
        for (claim(first); !shore.empty(); shore.pop()) {
            const std::size_t cell = shore.front();
            if (cell % width > 0) claim(cell - 1);
            if (cell % width + 1 < width) claim(cell + 1);
            if (cell >= width) claim(cell - width);
            if (cell + width < cells.size()) claim(cell + width);
        }
    }
    return count;
}

}  // namespace

World::World(Layout layout) : layout_(checked(std::move(layout))), index_(layout_), islands_(walkable_cells(layout_)) {
    detail::check_spawns(*this);
    all_walkable_ = std::ranges::find(islands_, 0U) == islands_.end();
    spawned_on_.resize(number_islands(islands_, static_cast<std::size_t>(layout_.width)) + 1);
    for (const Point spawn : layout_.spawns) spawned_on_[island(cell(spawn))] = true;
    if (layout_.light.empty()) baked_ = detail::bake_light(layout_);
}

void World::sample(const std::vector<float>& corners, const Line& line, int first, std::span<double> values) const {
    const int count = static_cast<int>(values.size());
    const auto point = [&](int i) { return line.from + (first + i) * line.step; };
    const auto inside = [&](Point at) { return contains(at) && at.x < layout_.width && at.z < layout_.depth; };
    if (!inside(point(0)) || !inside(point(count - 1))) {
        for (int i = 0; i < count; ++i) values[i] = blend(spot(corners, point(i)));
        return;
    }

    // With no edge to mind, this loop is vectorised.
    const int row = layout_.width + 1;
    std::array<int, kBatch> places;
    std::array<double, kBatch> xs;
    std::array<double, kBatch> zs;
    for (int i = 0; i < count; ++i) {
        const Point at = point(i);
        const Cell in{static_cast<int>(at.x), static_cast<int>(at.z)};
        places[i] = in.z * row + in.x;
        xs[i] = at.x - in.x;
        zs[i] = at.z - in.z;
    }
    // A large level does not fit in the cache, so wait for all its cells at once.
    for (int i = 0; i < count; ++i) {
        __builtin_prefetch(&corners[places[i]]);
        __builtin_prefetch(&corners[places[i] + row]);
    }
    for (int i = 0; i < count; ++i) values[i] = blend({&corners[places[i]], xs[i], zs[i]});
}

bool World::clear(Point from, Point to) const {
    if (all_walkable_) return contains(from) && contains(to);
    if (!walkable(from) || !walkable(to)) return false;

    // Amanatides and Woo's traversal. A line through a corner touches the cells on both sides of it.
    constexpr double kGrazing = 1e-9;
    const Point along = to - from;
    const Cell step{along.x > 0 ? 1 : -1, along.z > 0 ? 1 : -1};
    const Cell last = cell(to);
    for (Cell at = cell(from); at != last;) {
        const Point corner{at.x + (step.x > 0 ? 1.0 : 0.0), at.z + (step.z > 0 ? 1.0 : 0.0)};
        const double lead = cross(along, corner - from) * step.x * step.z;  // above 0 if it leaves by the side in x
        const bool in_x = at.z == last.z || (at.x != last.x && lead > -kGrazing);
        const bool in_z = at.x == last.x || (at.z != last.z && lead < kGrazing);
        if (in_x && in_z && !(walkable(at.x + step.x, at.z) && walkable(at.x, at.z + step.z))) return false;
        if (in_x) at.x += step.x;
        if (in_z) at.z += step.z;
        if (!walkable(at.x, at.z)) return false;
    }
    return true;
}

}  // namespace troupe::terrain
