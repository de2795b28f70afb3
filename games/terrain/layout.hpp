#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

/// The 3-D levels of Khaleque, Cook and Gow (2024): ground, light and upright objects. The ground plane is (x, z), and
/// y is up. Angles run from +x towards +z.
namespace troupe::terrain {

inline constexpr int kLongestSide = 4096;  ///< in units
inline constexpr std::size_t kMostObjects = 1'000'000;
inline constexpr std::size_t kMostSpawns = 100;

struct Point {
    double x = 0;
    double z = 0;

    friend bool operator==(const Point&, const Point&) = default;
};

/// An upright cylinder on the ground. Its id is its place in Layout::objects.
struct Object {
    std::uint32_t type = 0;  ///< a place in Layout::types
    Point at;
    double r = 0;
    double h = 0;

    [[nodiscard]] double size() const { return std::max(2 * r, h); }
    friend bool operator==(const Object&, const Object&) = default;
};

/// A level as plain data: what every built-in world and every imported file becomes. It spans (0, 0) to (width, depth).
struct Layout {
    std::string name;  ///< of the built-in world, or of the file
    int width = 0;     ///< in cells of one unit
    int depth = 0;
    Point origin;                       ///< where (0, 0) lies in the designer's own coordinates, which messages use
    std::vector<float> heights;         ///< at the corners of the cells: depth + 1 rows of width + 1, from z = 0
    std::vector<float> light;           ///< likewise, from 0 to 1; if empty, it is baked
    std::vector<std::uint8_t> blocked;  ///< by cell, depth rows of width: 1 where nobody may walk. It may be empty
    std::vector<std::string> types;
    std::vector<Object> objects;
    std::vector<Point> spawns;

    friend bool operator==(const Layout&, const Layout&) = default;
};

}  // namespace troupe::terrain
