#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include "core/choose.hpp"

namespace troupe::vgdl {

/// A direction or a velocity. x grows rightwards and y downwards.
struct Vec {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec a, Vec b) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator*(Vec v, double factor) { return {v.x * factor, v.y * factor}; }
    friend constexpr Vec operator-(Vec v) { return {-v.x, -v.y}; }
};

inline constexpr Vec kZero{0, 0}, kUp{0, -1}, kLeft{-1, 0}, kDown{0, 1}, kRight{1, 0};
/// VGDL's NIL: no direction has been chosen yet.
inline constexpr Vec kUnchosen{-1, -1};

[[nodiscard]] inline double length(Vec v) { return std::sqrt(v.x * v.x + v.y * v.y); }

[[nodiscard]] inline Vec unit(Vec v) {
    if (v == kZero) return kZero;
    const double size = length(v);
    return {v.x / size, v.y / size};
}

/// Java's sum, which wraps where C++'s would be undefined.
[[nodiscard]] constexpr std::int32_t wrapping_sum(std::int64_t a, std::int64_t b) {
    return static_cast<std::int32_t>(a + b);
}

/// Java's cast: towards zero, saturating, and 0 for a NaN.
[[nodiscard]] inline std::int32_t truncate(double value) {
    using Limits = std::numeric_limits<std::int32_t>;
    if (std::abs(value) < Limits::max()) return static_cast<std::int32_t>(value);
    if (std::isnan(value)) return 0;
    return value > 0 ? Limits::max() : Limits::min();
}

/// A position, a size or a shift, in whole pixels.
struct alignas(8) Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Point a, Point b) {
        return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);  // one comparison, no branch
    }
    friend constexpr Point operator+(Point a, Point b) { return {wrapping_sum(a.x, b.x), wrapping_sum(a.y, b.y)}; }
    friend constexpr Point operator-(Point a, Point b) {
        return {wrapping_sum(a.x, -std::int64_t{b.x}), wrapping_sum(a.y, -std::int64_t{b.y})};
    }
};

[[nodiscard]] constexpr Vec to_vec(Vec v) { return v; }
[[nodiscard]] constexpr Vec to_vec(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }
[[nodiscard]] inline Point truncate(Vec v) { return {truncate(v.x), truncate(v.y)}; }

/// For a direction that is known to be in whole numbers.
[[nodiscard]] constexpr Point whole(Vec v) { return {static_cast<std::int32_t>(v.x), static_cast<std::int32_t>(v.y)}; }

using troupe::choose;
[[nodiscard]] constexpr Vec choose(bool condition, Vec yes, Vec no) {
    return {choose(condition, yes.x, no.x), choose(condition, yes.y, no.y)};
}
/// `a != b` without a branch.
[[nodiscard]] constexpr bool differ(Vec a, Vec b) { return (a.x != b.x) | (a.y != b.y); }

/// The shift of `pixels` along a direction. A direction of whole numbers is a Point, which spares the rounding.
[[nodiscard]] inline Point along(Vec direction, std::int32_t pixels) { return truncate(direction * pixels); }
[[nodiscard]] constexpr Point along(Point direction, std::int32_t pixels) {
    return {direction.x * pixels, direction.y * pixels};
}

/// Where each action points, by its number: nowhere, then up, left, down and right, then nowhere.
inline constexpr std::array<Point, 7> kHeadings{{{0, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}, {0, 0}, {0, 0}}};

[[nodiscard]] constexpr Point way_of(std::int32_t action) { return kHeadings[action]; }

/// The number in kHeadings of a direction, or 0 unless it is one of the four.
[[nodiscard]] constexpr int heading_of(Vec direction) {
    for (int heading = 1; heading <= 4; ++heading) {
        if (to_vec(kHeadings[heading]) == direction) return heading;
    }
    return 0;
}

/// `from + along(direction, pixels)` for a direction that lies along an axis, worked out on both halves of one word.
/// Two narrow stores would stall the wide load of the overlap test that follows.
[[nodiscard]] constexpr Point advance(Point from, Point direction, std::int32_t pixels) {
    constexpr std::uint64_t kLow = 0xFFFF'FFFF;
    const auto start = std::bit_cast<std::uint64_t>(from);
    const auto way = std::bit_cast<std::uint64_t>(direction);
    const auto distance = static_cast<std::uint32_t>(pixels);
    return std::bit_cast<Point>(((start + way * distance) & kLow) | ((start & ~kLow) + (way & ~kLow) * distance));
}
[[nodiscard]] inline Point advance(Point from, Vec direction, std::int32_t pixels) {
    return from + along(direction, pixels);
}

struct Box {
    Point at;  ///< the top-left corner
    Point size;

    [[nodiscard]] constexpr std::int64_t right() const { return std::int64_t{at.x} + size.x; }
    [[nodiscard]] constexpr std::int64_t bottom() const { return std::int64_t{at.y} + size.y; }
    [[nodiscard]] constexpr Vec centre() const { return to_vec(at) + to_vec(size) * 0.5; }
    /// The place one length of the box away.
    [[nodiscard]] Point beside(Vec way) const { return truncate(to_vec(at) + Vec{way.x * size.x, way.y * size.y}); }
    [[nodiscard]] constexpr bool empty() const { return size.x <= 0 || size.y <= 0; }

    /// Touching edges do not count. It has no branch: each margin is negative where the boxes reach into each other.
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        const std::int64_t across = (at.x - other.right()) & (other.at.x - right());
        const std::int64_t down = (at.y - other.bottom()) & (other.at.y - bottom());
        return (across & down & -std::int64_t{!empty()} & -std::int64_t{!other.empty()}) < 0;
    }

    [[nodiscard]] constexpr bool contains(const Box& other) const {
        return at.x <= other.at.x && at.y <= other.at.y && other.right() <= right() && other.bottom() <= bottom() &&
               !other.empty();
    }
};

/// Box::overlaps for two squares of one size, without a branch.
[[nodiscard]] constexpr bool squares_overlap(Point a, Point b, std::int32_t side) {
    const auto reach = static_cast<std::uint32_t>(side - 1);
    const std::uint32_t x = static_cast<std::uint32_t>(a.x) - static_cast<std::uint32_t>(b.x) + reach;
    const std::uint32_t y = static_cast<std::uint32_t>(a.y) - static_cast<std::uint32_t>(b.y) + reach;
    return (x > y ? x : y) <= 2 * reach;
}

/// The number of the cell that holds a coordinate, rounding down.
[[nodiscard]] constexpr std::int64_t cell_of(std::int64_t pixel, std::int64_t side) {
    return (pixel >= 0 ? pixel : pixel - side + 1) / side;
}

}  // namespace troupe::vgdl
