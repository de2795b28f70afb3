#include "agents/scout/detail/navigator.hpp"

#include <algorithm>
#include <cstdlib>

namespace troupe::scout::detail {

Navigator::Navigator(const Chart& chart, Seed ties)
    : chart_(chart),
      ties_(ties),
      nodes_(static_cast<std::size_t>(chart.width()) * static_cast<std::size_t>(chart.height())),
      tolls_(nodes_.size()) {}

void Navigator::aim_at(Tile target) {
    route_.clear();
    target_ = target;
    target_x_ = target % chart_.width();
    target_y_ = target / chart_.width();
    dark_radius_ = chart_.width() + chart_.height();
    for (Tile tile = 0; tile < chart_.width() * chart_.height(); ++tile) {
        if (chart_.is_known_floor(tile)) note_floor(tile);
    }
}

void Navigator::learn(std::span<const Tile> revealed) {
    for (const Tile tile : revealed) {
        if (chart_.cost(tile) != kBarred) {
            note_floor(tile);
        } else if (passes(tile)) {
            route_.clear();
        }
    }
}

void Navigator::arrive(Tile here) { route_.resize(passes(here) ? node(here).place + 1 : 0); }

bool Navigator::passes(Tile tile) const {
    const std::size_t place = nodes_[static_cast<std::size_t>(tile)].place;
    return place < route_.size() && route_[place] == tile;
}

void Navigator::plan(Tile here, std::span<const Toll> tolls) {
    for (const Toll& toll : tolls) tolls_[static_cast<std::size_t>(toll.tile)] += static_cast<std::uint16_t>(toll.cost);
    const bool found = search(here);
    for (const Toll& toll : tolls) tolls_[static_cast<std::size_t>(toll.tile)] = 0;

    route_.clear();
    for (Tile tile = found ? target_ : kNoTile; tile != kNoTile; tile = node(tile).parent) {
        node(tile).place = static_cast<std::uint32_t>(route_.size());
        route_.push_back(tile);
    }
}

int Navigator::distance(int x, int y) const { return std::abs(x - target_x_) + std::abs(y - target_y_); }

// The last steps of any route lie in the dark round the target, and cost as unknown tiles do. Counting that in keeps
// A* to a narrow beam, where plain distance would have it flood most of the map.
int Navigator::least_cost(int distance) const {
    return distance * kStep + std::min(distance, dark_radius_) * (chart_.unknown_cost() - kStep);
}

void Navigator::note_floor(Tile tile) {
    dark_radius_ = std::min(dark_radius_, distance(tile % chart_.width(), tile / chart_.width()));
}

// Most of a play is spent here.
[[gnu::flatten]] bool Navigator::search(Tile here) {
    const int width = chart_.width();
    const int height = chart_.height();
    const int least = least_cost(distance(here % width, here / width));
    const std::uint32_t plan = ++plans_;
    const auto reach = [&](int x, int y, Tile parent, int cost) {
        Node& reached = node(y * width + x);
        if (reached.plan == plan && reached.cost <= cost) return;
        reached = {plan, cost, parent, reached.place};
        frontier_.push(static_cast<std::uint32_t>(cost + least_cost(distance(x, y)) - least),
                       {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y), cost});
    };
    frontier_.clear();
    reach(here % width, here / width, kNoTile, 0);
    while (const auto next = frontier_.pop()) {
        const Tile tile = next->y * width + next->x;
        if (tile == target_) return true;
        if (next->cost > node(tile).cost) continue;  // it has since been reached more cheaply
        const auto step = [&](int dx, int dy) {
            const int x = next->x + dx;
            const int y = next->y + dy;
            if (x < 0 || y < 0 || x >= width || y >= height) return;
            const Tile onto = y * width + x;
            const int cost = chart_.cost(onto);
            if (cost != kBarred) reach(x, y, tile, next->cost + cost + tolls_[static_cast<std::size_t>(onto)]);
        };
        // Of equal ways the last pushed is tried first, so each tile draws lots for the order.
        const Seed lot = derive(ties_, static_cast<std::uint64_t>(tile));
        const int sign = (lot & 1) != 0 ? 1 : -1;
        const int dx = (lot & 2) != 0 ? sign : 0;
        const int dy = sign - dx;
        step(dx, dy);
        step(-dx, -dy);
        step(dy, dx);
        step(-dy, -dx);
    }
    return false;
}

}  // namespace troupe::scout::detail
