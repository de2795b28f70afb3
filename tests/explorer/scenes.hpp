#pragma once

#include <utility>
#include <vector>

#include <doctest/doctest.h>

#include "games/terrain/layout.hpp"

namespace troupe::scenes {

inline doctest::Approx about(double value) { return doctest::Approx(value).epsilon(1e-6); }

/// A level 350 units a side, whose spawn faces +x with no edge in view.
inline terrain::Layout plain(std::vector<terrain::Object> objects = {}, int width = 350, int depth = 350) {
    return {.name = "plain",
            .width = width,
            .depth = depth,
            .heights = std::vector<float>(static_cast<std::size_t>((width + 1) * (depth + 1))),
            .types = {"tree", "tent"},
            .objects = std::move(objects),
            .spawns = {{width * 2.0 / 7, depth / 2.0}}};
}

/// A value for each corner of the level.
template <class Field>
std::vector<float> corners(const terrain::Layout& layout, Field field) {
    std::vector<float> values;
    for (int z = 0; z <= layout.depth; ++z) {
        for (int x = 0; x <= layout.width; ++x) values.push_back(static_cast<float>(field(x, z)));
    }
    return values;
}

/// Blocks the cells of column `x` from row `first` up to, but not including, `end`.
inline void wall(terrain::Layout& layout, int x, int first, int end) {
    layout.blocked.resize(static_cast<std::size_t>(layout.width) * layout.depth);
    for (int z = first; z < end; ++z) layout.blocked[static_cast<std::size_t>(z) * layout.width + x] = 1;
}

}  // namespace troupe::scenes
