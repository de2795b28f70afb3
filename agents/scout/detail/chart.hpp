#pragma once

#include <cstdint>
#include <vector>

#include "agents/scout/scout.hpp"

namespace troupe::scout::detail {

/// Costs are whole numbers, so that equal routes tie exactly. This is one step on known floor.
inline constexpr int kStep = 16;
inline constexpr int kBarred = 0;

/// What a scout knows of a level during one play, as the cost of stepping on each tile.
class Chart {
public:
    /// `memory` has an entry for each tile, and goes on learning. It and the map must outlive the chart.
    Chart(const generators::TileMap& map, const Traits& traits, Memory& memory);

    /// Takes in the window round `centre`, and gives the tiles that were unknown until now.
    const std::vector<Tile>& look(Tile centre);

    [[nodiscard]] int width() const { return map_.width; }
    [[nodiscard]] int height() const { return map_.height; }
    [[nodiscard]] int cost(Tile tile) const { return costs_[static_cast<std::size_t>(tile)]; }
    [[nodiscard]] int unknown_cost() const { return unknown_cost_; }
    [[nodiscard]] bool is_known_floor(Tile tile) const {
        return memory_[static_cast<std::size_t>(tile)] != 0 && cost(tile) != kBarred;
    }
    [[nodiscard]] double newness() const { return static_cast<double>(new_count_) / seen_count_; }

private:
    /// Half-open.
    struct Window {
        int left = 0;
        int top = 0;
        int right = 0;
        int bottom = 0;
    };

    void see_row(int y, int from, int to);

    const generators::TileMap& map_;
    Memory& memory_;
    int sight_;
    int unknown_cost_;
    std::vector<std::uint16_t> costs_;
    std::vector<std::uint8_t> seen_;  ///< in this play
    int seen_count_ = 0;
    int new_count_ = 0;
    Window last_;
    std::vector<Tile> revealed_;
};

}  // namespace troupe::scout::detail
