#include "games/generators/detail/automaton.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/generators/detail/walk.hpp"

namespace troupe::generators::detail {
namespace {

/// A sweep visits only the cells that can act, in row order, so a tree costs in proportion to its cells.
class Automaton {
public:
    Automaton(int side, int first, const Growth& chances, Random& random)
        : side_(side),
          chances_(chances),
          random_(random),
          parents_(static_cast<std::size_t>(side) * side, kUnconnected),
          active_{{first}},
          border_{first} {
        parents_[first] = first;
    }

    std::vector<int> grow(int limit) && {
        while (connected_ < limit) {
            if (active_.empty()) revive();
            sweeping_.swap(active_);
            active_.clear();
            std::ranges::sort(sweeping_, {}, &Active::cell);
            for (const auto [cell, invited] : sweeping_) {
                if (connected_ == limit) break;
                invited == kNobody ? choose(cell) : invite(cell, invited);
            }
        }
        return std::move(parents_);
    }

private:
    static constexpr int kNobody = -1;
    /// After this many sweeps in which chance revives no cell, the first that can grow does.
    static constexpr int kMostIdleSweeps = 10'000;

    struct Active {
        int cell = 0;
        int invited = kNobody;  ///< nobody while the cell is growing
    };

    struct Neighbours {
        std::array<int, 4> cells{};
        unsigned count = 0;
    };

    [[nodiscard]] Neighbours free_neighbours(int cell) const {
        Neighbours free;
        for (int way = 0; way < 4; ++way) {
            const int x = cell % side_ + kStepX[way];
            const int y = cell / side_ + kStepY[way];
            if (x < 0 || y < 0 || x >= side_ || y >= side_ || parents_[y * side_ + x] != kUnconnected) continue;
            free.cells[free.count++] = y * side_ + x;
        }
        return free;
    }

    void choose(int cell) {
        const auto [cells, count] = free_neighbours(cell);
        if (count == 0) return;
        const int ahead = 2 * cell - parents_[cell];
        const bool is_free = std::count(cells.begin(), cells.begin() + count, ahead) != 0;
        active_.push_back(
            {cell, is_free && random_.uniform() < chances_.straight ? ahead : cells[random_.below(count)]});
    }

    void invite(int cell, int invited) {
        if (parents_[invited] != kUnconnected) return active_.push_back({cell});
        parents_[invited] = cell;
        ++connected_;
        border_.push_back(invited);
        active_.push_back({invited});
        if (random_.uniform() < chances_.branch) active_.push_back({cell});
    }

    void revive() {
        std::erase_if(border_, [&](int cell) { return free_neighbours(cell).count == 0; });
        std::ranges::sort(border_);
        for (int sweep = 0; sweep < kMostIdleSweeps && active_.empty(); ++sweep) {
            for (const int cell : border_) {
                if (random_.uniform() < chances_.revive) active_.push_back({cell});
            }
        }
        if (active_.empty()) active_.push_back({border_.front()});
    }

    int side_;
    Growth chances_;
    Random& random_;
    std::vector<int> parents_;
    std::vector<Active> active_;    ///< those that act in the next sweep
    std::vector<Active> sweeping_;  ///< those that act in this one
    std::vector<int> border_;       ///< connected cells that may still have a free neighbour
    int connected_ = 1;
};

}  // namespace

std::vector<int> grow_tree(int side, int first, int limit, const Growth& chances, Random& random) {
    return Automaton(side, first, chances, random).grow(limit);
}

}  // namespace troupe::generators::detail
