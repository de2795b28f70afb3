#pragma once

#include <array>
#include <cstdint>

#include "core/lanes.hpp"
#include "games/vgdl/geometry.hpp"
#include "games/vgdl/rules.hpp"

/// geometry.hpp, in lanes. Directions there are in whole numbers, so Points stand for both Point and Vec.
namespace troupe::vgdl {

struct Points {
    Ints x;
    Ints y;

    Points() = default;
    Points(Ints across, Ints down) : x(across), y(down) {}
    Points(Point each) : x(each.x), y(each.y) {}  // NOLINT(google-explicit-constructor)
    Points(Vec each) : Points(whole(each)) {}     // NOLINT(google-explicit-constructor)

    void set(int lane, Point point) {
        x.set(lane, point.x);
        y.set(lane, point.y);
    }

    friend Lanes operator==(Points a, Points b) { return a.x == b.x && a.y == b.y; }
    friend Lanes operator!=(Points a, Points b) { return a.x != b.x || a.y != b.y; }
    friend Points operator+(Points a, Points b) { return {a.x + b.x, a.y + b.y}; }
    friend Points operator-(Points a, Points b) { return {a.x - b.x, a.y - b.y}; }
    friend Points operator-(Points a) { return {-a.x, -a.y}; }
};

[[nodiscard]] inline Points choose(Lanes condition, Points yes, Points no) {
    return {choose(condition, yes.x, no.x), choose(condition, yes.y, no.y)};
}
inline void assign(Points& variable, Lanes lanes, Points value) {
    assign(variable.x, lanes, value.x);
    assign(variable.y, lanes, value.y);
}
[[nodiscard]] inline Lanes differ(Points a, Points b) { return a != b; }
[[nodiscard]] inline Points to_vec(Points points) { return points; }
[[nodiscard]] inline Points whole(Points points) { return points; }

[[nodiscard]] inline Points advance(Points from, Points direction, Ints pixels) {
    return from + Points{direction.x * pixels, direction.y * pixels};
}

template <std::int32_t Point::*Axis>
inline constexpr auto kHeadingsAlong = [] {
    std::array<std::int32_t, kHeadings.size()> table{};
    for (std::size_t action = 0; action < table.size(); ++action) table[action] = kHeadings[action].*Axis;
    return table;
}();

[[nodiscard]] inline Ints heading_of(Points direction) {
    Ints found = kNil;
    for (Action heading = kGoUp; heading <= kGoRight; ++heading) {
        found = choose(direction == kHeadings[heading], heading, found);
    }
    return found;
}

[[nodiscard]] inline Lanes squares_overlap(Points a, Points b, std::int32_t side) {
    return within(a.x - b.x + (side - 1), 2 * (side - 1)) && within(a.y - b.y + (side - 1), 2 * (side - 1));
}

[[nodiscard]] inline Ints distance(const SpriteType& /*chaser*/, Points from, Points to) {
    return abs(to.x - from.x) + abs(to.y - from.y);
}

/// In lanes every sprite is one tile in size.
struct Boxes {
    Points at;
    Point size;

    [[nodiscard]] Points beside(Points way) const { return advance(at, way, size.x); }
    [[nodiscard]] Lanes overlaps(const Boxes& other) const { return squares_overlap(at, other.at, size.x); }
};

}  // namespace troupe::vgdl

// The words find these by their arguments, and so they stand beside Ints.
namespace troupe {

[[nodiscard]] inline Ints wrapping_sum(Ints a, Ints b) { return a + b; }

[[nodiscard]] inline vgdl::Points way_of(Ints action) {
    return {look_up<vgdl::kHeadingsAlong<&vgdl::Point::x>>(action),
            look_up<vgdl::kHeadingsAlong<&vgdl::Point::y>>(action)};
}

}  // namespace troupe
