#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "agents/scout/detail/chart.hpp"
#include "agents/scout/detail/frontier.hpp"

namespace troupe::scout::detail {

/// An extra cost of stepping on a tile, for one plan.
struct Toll {
    Tile tile = kNoTile;
    int cost = 0;
};

/// Keeps a route to a target over a chart. The route is the cheapest when planned, and stands until it is barred or
/// left.
class Navigator {
public:
    /// `ties` chooses among routes of equal cost.
    Navigator(const Chart& chart, Seed ties);

    /// Drops the route.
    void aim_at(Tile target);
    /// Hears what the chart has learnt, and drops the route if that bars it.
    void learn(std::span<const Tile> revealed);
    /// Drops what has been walked of the route, or all of it if `here` is off it.
    void arrive(Tile here);
    /// A*. Leaves no route if the chart has none.
    void plan(Tile here, std::span<const Toll> tolls = {});

    [[nodiscard]] Tile target() const { return target_; }
    /// The steps still to take.
    [[nodiscard]] std::size_t steps() const { return route_.empty() ? 0 : route_.size() - 1; }
    /// Where the route is after that many of them.
    [[nodiscard]] Tile after(std::size_t steps) const { return route_[route_.size() - 1 - steps]; }
    [[nodiscard]] bool passes(Tile tile) const;

private:
    struct Node {
        std::uint32_t plan = 0;  ///< the last plan to reach it. Stamp, don't clear: most plans touch few tiles
        int cost = 0;            ///< from the start
        Tile parent = kNoTile;
        std::uint32_t place = 0;  ///< in the last route that passed it
    };

    [[nodiscard]] Node& node(Tile tile) { return nodes_[static_cast<std::size_t>(tile)]; }
    [[nodiscard]] int distance(int x, int y) const;
    [[nodiscard]] int least_cost(int distance) const;
    void note_floor(Tile tile);
    [[nodiscard]] bool search(Tile here);

    const Chart& chart_;
    Seed ties_;
    Tile target_ = kNoTile;
    int target_x_ = 0;
    int target_y_ = 0;
    int dark_radius_ = 0;  ///< no known floor is nearer to the target than this
    std::uint32_t plans_ = 0;
    std::vector<Node> nodes_;
    std::vector<std::uint16_t> tolls_;  ///< by tile; all 0 between plans
    Frontier frontier_;
    std::vector<Tile> route_;  ///< from the target back to where the scout stands
};

}  // namespace troupe::scout::detail
