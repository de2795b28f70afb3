#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <queue>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "agents/solver/detail/spot.hpp"

namespace troupe::solver::detail {

/// A best-first search whose moves are deeds: it walks straight to whatever changes the level, such as a push or a
/// pick-up. It prefers what is new, as in best-first width search (Lipovetzky and Geffner, 2017). It suits puzzles.
class Deeds {
public:
    /// `share` hears of each deed.
    Deeds(Workshop& workshop, const GameInfo& info, Seed seed, std::size_t most_bytes,
          std::function<void(const Spot&)> share);

    /// Takes about that many more steps.
    void advance(std::uint64_t steps);
    [[nodiscard]] bool can_advance() const { return waiting_ > 0 && bytes_ < most_bytes_ && !workshop_.is_full(); }

    [[nodiscard]] const std::optional<Actions>& win() const { return win_; }

private:
    struct Node {
        Spot spot;
        std::uint64_t layout = 0;
        int patience = 1;  ///< how often its walk may come to one pose
        bool is_waiting = true;
    };
    struct Deed {
        Node node;
        std::vector<std::uint64_t> facts;
    };
    struct Walk {
        std::vector<Deed> deeds;
        std::vector<std::uint64_t> keys;
        std::vector<Tile> tiles;
        std::optional<Actions> win;
        bool was_cut_short = false;
        std::optional<std::size_t> gain;  ///< the first deed that brings a win nearer
    };
    using Entry = std::pair<std::array<std::int32_t, 5>, std::uint32_t>;
    using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

    [[nodiscard]] Walk walk_from(Bench& bench, const Node& from, std::uint64_t most_steps) const;
    /// Walks on from each gain at once, so that a long run of pick-ups needs no turn in the queues.
    [[nodiscard]] std::vector<Walk> dive_from(Bench& bench, const Node& from, std::uint64_t most_steps) const;
    /// Returns the node of the walk's gain, if it has one.
    std::uint32_t take(std::uint32_t from, Walk& walk);
    void add(Node node, int novelty);
    [[nodiscard]] std::uint32_t choose();

    Workshop& workshop_;
    Random random_;
    std::size_t most_bytes_;
    std::function<void(const Spot&)> share_;
    std::size_t bytes_ = 0;
    std::uint64_t longest_walk_ = 0;  ///< in steps, at first

    std::deque<Node> nodes_;
    std::size_t waiting_ = 0;
    std::array<Queue, 3> queues_;
    boost::unordered_flat_map<std::uint64_t, std::uint32_t> kind_by_mark_;
    std::vector<Queue> kinds_;  ///< the nodes of each situation
    std::vector<std::uint32_t> live_kinds_;
    std::uint64_t turn_ = 0;

    boost::unordered_flat_set<std::uint64_t> seen_;        ///< states
    boost::unordered_flat_map<std::uint64_t, int> facts_;  ///< how often each has been true
    std::optional<Actions> win_;
};

}  // namespace troupe::solver::detail
