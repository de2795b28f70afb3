#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "core/random.hpp"

namespace troupe::generators::detail {

/// Draws `count` of `items` without replacement, by moving them to the front. A larger count draws the same ones first.
inline std::span<int> draw_some(std::span<int> items, std::size_t count, Random& random) {
    for (std::size_t i = 0; i < count; ++i) {
        std::swap(items[i], items[i + random.below(static_cast<std::uint32_t>(items.size() - i))]);
    }
    return items.first(count);
}

}  // namespace troupe::generators::detail
