#include "agents/scout/detail/chart.hpp"

#include <algorithm>
#include <cmath>

namespace troupe::scout::detail {
namespace {

std::uint16_t known_cost(generators::Code code) {
    return generators::blocks(code) || code == generators::Code::blade ? kBarred : kStep;
}

}  // namespace

Chart::Chart(const generators::TileMap& map, const Traits& traits, Memory& memory)
    : map_(map),
      memory_(memory),
      sight_(traits.sight),
      unknown_cost_(static_cast<int>(std::lround(traits.caution * kStep))),
      costs_(memory.size(), static_cast<std::uint16_t>(unknown_cost_)),
      seen_(memory.size()) {
    for (std::size_t tile = 0; tile < memory.size(); ++tile) {
        if (memory[tile] != 0) costs_[tile] = known_cost(map.codes[tile]);
    }
}

const std::vector<Tile>& Chart::look(Tile centre) {
    const int x = centre % width();
    const int y = centre / width();
    const Window now{std::max(x - sight_, 0), std::max(y - sight_, 0), std::min(x + sight_ + 1, width()),
                     std::min(y + sight_ + 1, height())};
    revealed_.clear();
    // Only what lies outside the last window can be new: after a step, one edge.
    for (int row = now.top; row < now.bottom; ++row) {
        if (row < last_.top || row >= last_.bottom) {
            see_row(row, now.left, now.right);
        } else {
            see_row(row, now.left, std::min(now.right, last_.left));
            see_row(row, std::max(now.left, last_.right), now.right);
        }
    }
    last_ = now;
    return revealed_;
}

void Chart::see_row(int y, int from, int to) {
    for (Tile tile = map_.tile(from, y); tile < map_.tile(to, y); ++tile) {
        const auto at = static_cast<std::size_t>(tile);
        if (seen_[at] != 0) continue;
        seen_[at] = 1;
        ++seen_count_;
        if (memory_[at] != 0) continue;
        memory_[at] = 1;
        ++new_count_;
        costs_[at] = known_cost(map_.codes[at]);
        revealed_.push_back(tile);
    }
}

}  // namespace troupe::scout::detail
