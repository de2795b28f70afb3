#include "agents/scout/detail/navigator.hpp"

#include <algorithm>
#include <cstdlib>

namespace troupe::scout::detail {
namespace {

constexpr auto kRanksLater = [](const auto& a, const auto& b) { return a.rank > b.rank; };

}  // namespace

Navigator::Navigator(const Chart& chart, Seed ties)
    : chart_(chart),
      ties_(ties | 1),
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

void Navigator::reach(int x, int y, Tile parent, int cost) {
    const Tile tile = y * chart_.width() + x;
    Node& reached = node(tile);
    if (reached.plan == plans_ && reached.cost <= cost) return;
    reached.plan = plans_;
    reached.cost = cost;
    reached.parent = parent;
    // By the whole cost, then nearest first, then by lot. No two ranks are equal, so any heap gives the same order.
    const int left = distance(x, y);
    const std::uint64_t lot = (static_cast<std::uint64_t>(tile) + 1) * ties_;
    const std::uint64_t rank = static_cast<std::uint64_t>(cost + least_cost(left)) << 36 |
                               static_cast<std::uint64_t>(left) << 22 | (lot ^ lot >> 29) * ties_ >> 56 << 14 |
                               static_cast<std::uint64_t>(x) << 1 | (y > target_y_ ? 1U : 0U);
    open_.push_back({rank, x, y});
    std::ranges::push_heap(open_, kRanksLater);
}

bool Navigator::search(Tile here) {
    const int width = chart_.width();
    ++plans_;
    open_.clear();
    reach(here % width, here / width, kNoTile, 0);
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, kRanksLater);
        const Open next = open_.back();
        open_.pop_back();
        const Tile tile = next.y * width + next.x;
        if (tile == target_) return true;
        const int so_far = node(tile).cost;
        const auto step_to = [&](int x, int y) {
            const Tile onto = y * width + x;
            const int cost = chart_.cost(onto);
            if (cost != kBarred) reach(x, y, tile, so_far + cost + tolls_[static_cast<std::size_t>(onto)]);
        };
        if (next.y > 0) step_to(next.x, next.y - 1);
        if (next.x + 1 < width) step_to(next.x + 1, next.y);
        if (next.y + 1 < chart_.height()) step_to(next.x, next.y + 1);
        if (next.x > 0) step_to(next.x - 1, next.y);
    }
    return false;
}

}  // namespace troupe::scout::detail
