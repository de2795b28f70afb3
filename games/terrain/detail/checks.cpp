#include "games/terrain/detail/checks.hpp"

#include <cmath>
#include <string>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe::terrain::detail {
namespace {

/// No length is greater, so that squares and sums stay finite.
constexpr double kFarthest = 1e9;

bool sound(double value) { return std::abs(value) <= kFarthest; }

[[noreturn]] void refuse(const Layout& layout, const std::string& cause) {
    throw InputError(layout.name.empty() ? cause : printable(layout.name) + ": " + cause);
}

std::string where(const Layout& layout, Point at) {
    return fmt::format("({:g}, {:g})", at.x + layout.origin.x, at.z + layout.origin.z);
}

void check_grids(const Layout& layout) {
    if (std::min(layout.width, layout.depth) < 1 || std::max(layout.width, layout.depth) > kLongestSide) {
        refuse(layout, fmt::format("the level is {} by {} units, but a side must be from 1 to {}", layout.width,
                                   layout.depth, kLongestSide));
    }
    if (!std::isfinite(layout.origin.x) || !std::isfinite(layout.origin.z)) refuse(layout, "the origin is not finite");

    const auto width = static_cast<std::size_t>(layout.width);
    const auto depth = static_cast<std::size_t>(layout.depth);
    const auto count = [&](const char* what, std::size_t found, std::size_t wanted) {
        if (found != wanted)
            refuse(layout, fmt::format("there are {} {}, but the level needs {}", found, what, wanted));
    };
    count("heights", layout.heights.size(), (width + 1) * (depth + 1));
    if (!layout.light.empty()) count("samples of light", layout.light.size(), layout.heights.size());
    if (!layout.blocked.empty()) count("cells in the blocked mask", layout.blocked.size(), width * depth);

    const auto within = [&](const char* what, const std::vector<float>& corners, double least, double most) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            if (corners[i] >= least && corners[i] <= most) continue;
            const std::size_t row = i / (width + 1);
            const Point at{static_cast<double>(i % (width + 1)), static_cast<double>(row)};
            refuse(layout, fmt::format("the {} at {} is {}, but must be a number from {:g} to {:g}", what,
                                       where(layout, at), corners[i], least, most));
        }
    };
    within("height", layout.heights, -kFarthest, kFarthest);
    within("light", layout.light, 0, 1);
}

void check_objects(const Layout& layout) {
    if (layout.objects.size() > kMostObjects) {
        refuse(layout, fmt::format("there are {} objects, but the limit is {}", layout.objects.size(), kMostObjects));
    }
    constexpr int kSquare = ObjectIndex::kSquare;
    const auto square = [](double along, int side) {
        return static_cast<std::size_t>(std::clamp<double>(along, 0, side) / kSquare);
    };
    const std::size_t columns = square(layout.width, layout.width) + 1;
    std::vector<std::size_t> crowds(columns * (square(layout.depth, layout.depth) + 1));

    for (const Object& object : layout.objects) {
        if (object.type >= layout.types.size()) {
            refuse(layout, fmt::format("the object at {} has type {}, but there are only {} types",
                                       where(layout, object.at), object.type, layout.types.size()));
        }
        const auto fault = [&](const std::string& cause) {
            refuse(layout, fmt::format("the {} at {} {}", in_quotes(layout.types[object.type]),
                                       where(layout, object.at), cause));
        };
        if (!sound(object.at.x) || !sound(object.at.z)) fault(fmt::format("must lie within {:g} units", kFarthest));
        if (!(object.r > 0 && object.h > 0 && sound(object.r) && sound(object.h))) {
            fault(fmt::format("has radius {:g} and height {:g}, but each must be above 0 and at most {:g}", object.r,
                              object.h, kFarthest));
        }
        if (++crowds[square(object.at.z, layout.depth) * columns + square(object.at.x, layout.width)] > kMostInSquare) {
            fault(
                fmt::format("is one of more than {} objects in a square of {} units; leave out ground cover such as "
                            "grass, and check the level's scale and extent",
                            kMostInSquare, kSquare));
        }
    }
}

}  // namespace

void check_layout(const Layout& layout) {
    check_grids(layout);
    check_objects(layout);
    if (layout.spawns.empty()) refuse(layout, "there is no spawn");
    if (layout.spawns.size() > kMostSpawns) {
        refuse(layout, fmt::format("there are {} spawns, but the limit is {}", layout.spawns.size(), kMostSpawns));
    }
}

void check_spawns(const World& world) {
    const Layout& layout = world.layout();
    for (const Point spawn : layout.spawns) {
        if (!world.contains(spawn)) {
            const Point corner{static_cast<double>(layout.width), static_cast<double>(layout.depth)};
            refuse(layout, fmt::format("the spawn at {} is outside the level, which spans {} to {}",
                                       where(layout, spawn), where(layout, {}), where(layout, corner)));
        }
        if (world.walkable(spawn)) continue;
        const auto [x, z] = world.cell(spawn);
        const bool blocked = !layout.blocked.empty() && layout.blocked[static_cast<std::size_t>(z) * layout.width + x];
        refuse(layout, fmt::format("the spawn at {} is on unwalkable ground: it is {}", where(layout, spawn),
                                   blocked ? "blocked, or has no terrain" : "steeper than 45 degrees"));
    }
}

}  // namespace troupe::terrain::detail
