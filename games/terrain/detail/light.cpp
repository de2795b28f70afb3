#include "games/terrain/detail/light.hpp"

#include <algorithm>
#include <cmath>

namespace troupe::terrain::detail {
namespace {

constexpr double kAmbient = 0.2;

/// The whole numbers from `least` to `most` that are also from 0 to `side`, as [begin, end).
struct Span {
    int begin;
    int end;

    Span(double least, double most, int side)
        : begin(static_cast<int>(std::clamp<double>(std::ceil(least), 0, side + 1))),
          end(static_cast<int>(std::clamp<double>(std::floor(most) + 1, begin, side + 1))) {}
};

}  // namespace

std::vector<float> bake_light(const Layout& layout) {
    const auto corner = [&](int x, int z) { return static_cast<std::size_t>(z) * (layout.width + 1) + x; };
    const auto height = [&](int x, int z) -> double { return layout.heights[corner(x, z)]; };

    // A shadow is marked at its first corner in each row, by where it ends, so that its area costs nothing.
    std::vector<std::uint16_t> shaded_to(layout.heights.size());
    for (const auto& [type, at, r, h] : layout.objects) {
        const Span rows(at.z - r, at.z + r, layout.depth);
        for (int z = rows.begin; z < rows.end; ++z) {
            const double half = std::sqrt(std::max(0.0, r * r - (z - at.z) * (z - at.z)));
            const Span shade(at.x - h - half, at.x + half, layout.width);
            if (shade.begin == shade.end) continue;
            std::uint16_t& end = shaded_to[corner(shade.begin, z)];
            end = std::max(end, static_cast<std::uint16_t>(shade.end));
        }
    }

    std::vector<float> light(layout.heights.size(), static_cast<float>(kAmbient));
    for (int z = 0; z <= layout.depth; ++z) {
        const int near = std::max(z - 1, 0);
        const int far = std::min(z + 1, layout.depth);
        for (int x = 0, sunny_from = 0; x <= layout.width; ++x) {
            sunny_from = std::max<int>(sunny_from, shaded_to[corner(x, z)]);
            if (x < sunny_from) continue;
            const int left = std::max(x - 1, 0);
            const int right = std::min(x + 1, layout.width);
            const double dx = (height(right, z) - height(left, z)) / (right - left);
            const double dz = (height(x, far) - height(x, near)) / (far - near);
            const double facing = (1 - dx) / std::sqrt(2 * (1 + dx * dx + dz * dz));  // (−dx, 1, −dz) · (1, 1, 0)
            light[corner(x, z)] = static_cast<float>(kAmbient + (1 - kAmbient) * std::max(0.0, facing));
        }
    }
    return light;
}

}  // namespace troupe::terrain::detail
