#pragma once

#include <array>

/// Perlin noise from sums and products alone, so that it rounds alike on every platform.
namespace troupe::generators::detail {

[[nodiscard]] constexpr double fade(double t) { return t * t * t * (t * (6 * t - 15) + 10); }

/// The value from 0 to 1 at (x, y) in a unit square. Its corners (0, 0), (1, 0), (0, 1) and (1, 1) have gradients at
/// `eighths` of a turn.
[[nodiscard]] constexpr double noise_value(const std::array<unsigned, 4>& eighths, double x, double y) {
    constexpr double kRootHalf = 0.70710678118654752440;
    constexpr std::array kCosine{1.0, kRootHalf, 0.0, -kRootHalf, -1.0, -kRootHalf, 0.0, kRootHalf};
    const auto slope = [&](unsigned k, double dx, double dy) { return kCosine[k] * dx + kCosine[(k + 6) % 8] * dy; };
    const auto blend = [](double a, double b, double t) { return a + t * (b - a); };
    const double top = blend(slope(eighths[0], x, y), slope(eighths[1], x - 1, y), fade(x));
    const double bottom = blend(slope(eighths[2], x, y - 1), slope(eighths[3], x - 1, y - 1), fade(x));
    return 0.5 + blend(top, bottom, fade(y)) * kRootHalf;
}

}  // namespace troupe::generators::detail
