#pragma once

#include <cmath>
#include <numbers>

#include "games/terrain/layout.hpp"

/// Points as vectors in the ground plane. A direction is a vector of length 1.
namespace troupe::terrain {

[[nodiscard]] constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.z + b.z}; }
[[nodiscard]] constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.z - b.z}; }
[[nodiscard]] constexpr Point operator*(double k, Point a) { return {k * a.x, k * a.z}; }
[[nodiscard]] constexpr double dot(Point a, Point b) { return a.x * b.x + a.z * b.z; }
[[nodiscard]] constexpr double cross(Point a, Point b) { return a.x * b.z - a.z * b.x; }
[[nodiscard]] inline double length(Point a) { return std::sqrt(dot(a, a)); }

inline constexpr double kRadiansPerDegree = std::numbers::pi / 180;

[[nodiscard]] inline Point direction(double degrees) {
    return {std::cos(degrees * kRadiansPerDegree), std::sin(degrees * kRadiansPerDegree)};
}

/// `a`, turned by the angle of the direction `by`.
[[nodiscard]] constexpr Point turned(Point a, Point by) { return {a.x * by.x - a.z * by.z, a.x * by.z + a.z * by.x}; }

/// The angle from `heading` to `a`, from −180 to 180 degrees.
[[nodiscard]] inline double bearing(Point heading, Point a) {
    return std::atan2(cross(heading, a), dot(heading, a)) / kRadiansPerDegree;
}

}  // namespace troupe::terrain
