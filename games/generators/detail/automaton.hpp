#pragma once

#include <vector>

#include "core/random.hpp"

namespace troupe::generators::detail {

struct Growth {
    double straight = 0;
    double branch = 0;
    double revive = 0;
};

inline constexpr int kUnconnected = -1;

/// Grows a tree of `limit` cells on a square grid, by Justin A. Parr's cellular automaton. `limit` is at most side².
/// Gives each cell's parent, in row order. That of `first` is itself, and that of a cell left out is kUnconnected.
[[nodiscard]] std::vector<int> grow_tree(int side, int first, int limit, const Growth& chances, Random& random);

}  // namespace troupe::generators::detail
