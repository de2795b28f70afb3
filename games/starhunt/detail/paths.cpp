#include "games/starhunt/detail/paths.hpp"

#include <utility>

namespace troupe::starhunt::detail {
namespace {

constexpr int kWindowSide = 2 * kChaseSteps + 1;
static_assert(kWindowSide + 7 <= 24, "a row of a window is read from three bytes");

}  // namespace

OpenTiles::OpenTiles(const generators::TileMap& map)
    : row_bytes_(map.width / 8 + 3), bits_(row_bytes_ * (map.height + 2 * kChaseSteps)) {
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            const unsigned open = blocks(map.codes[map.tile(x, y)]) ? 0 : 1;
            bits_[row_bytes_ * (y + kChaseSteps) + (x + kChaseSteps) / 8] |= open << ((x + kChaseSteps) % 8);
        }
    }
}

Window OpenTiles::around(int x, int y) const {
    Window window{};
    for (int row = 0; row < kWindowSide; ++row) {
        const std::uint8_t* const bytes = &bits_[row_bytes_ * (y + row) + x / 8];
        const std::uint32_t tiles = bytes[0] | bytes[1] << 8U | bytes[2] << 16U;
        window[row + 1] = tiles >> (x % 8) & ((1U << kWindowSide) - 1);
    }
    return window;
}

Paths::Paths(const Window& open) {
    reached_[0][kChaseSteps + 1] = 1U << kChaseSteps;
    for (int steps = 1; steps <= kChaseSteps; ++steps) {
        const Window& before = reached_[steps - 1];
        for (int row = kChaseSteps + 1 - steps; row <= kChaseSteps + 1 + steps; ++row) {
            const std::uint32_t along = before[row] | before[row] << 1U | before[row] >> 1U;
            reached_[steps][row] = (along | before[row - 1] | before[row + 1]) & open[row];
        }
    }
}

std::vector<bool> reachable_from(const generators::TileMap& map, Tile start) {
    std::vector<bool> reached(map.codes.size());
    std::vector<std::pair<int, int>> waiting;
    const auto visit = [&](int x, int y) {
        if (!map.contains(x, y) || reached[map.tile(x, y)] || blocks(map.codes[map.tile(x, y)])) return;
        reached[map.tile(x, y)] = true;
        waiting.emplace_back(x, y);
    };
    visit(start % map.width, start / map.width);
    while (!waiting.empty()) {
        const auto [x, y] = waiting.back();
        waiting.pop_back();
        visit(x, y - 1);
        visit(x + 1, y);
        visit(x, y + 1);
        visit(x - 1, y);
    }
    return reached;
}

}  // namespace troupe::starhunt::detail
