#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "agents/solver/detail/workshop.hpp"

namespace troupe::solver::detail {

/// A breadth-first search of every state, and the graph that it leaves. Only that of an exact model proves anything.
class Chart {
public:
    using Node = std::uint32_t;
    static constexpr Node kUnknown = 0xFFFF'FFFF;

    /// `guide` may be the settled chart of the eased game. What is lost there is hopeless here.
    Chart(Workshop& workshop, std::size_t most_bytes, const Chart* guide = nullptr);

    /// Takes about that many more steps. Unless it is `untimed`, it leaves out what lies past the time limit.
    void advance(std::uint64_t steps, bool untimed = false);
    [[nodiscard]] bool can_advance(bool untimed = false) const;

    [[nodiscard]] bool is_exact() const { return workshop_.model.is_exact; }
    [[nodiscard]] std::size_t size() const { return states_.size(); }
    [[nodiscard]] std::size_t hopeless_states() const { return hopeless_; }

    /// The first win that it has met within the time limit.
    [[nodiscard]] const std::optional<Actions>& win() const { return win_; }
    /// The moves of the first that came too late, or 0.
    [[nodiscard]] int late_win() const { return late_win_; }
    /// It has tried every action from each state that is less deep.
    [[nodiscard]] int depth() const;
    /// It proves that no win is shorter than this.
    [[nodiscard]] int fewest_moves() const;
    [[nodiscard]] bool proves_no_win() const { return is_exact() && !win_ && !unsure_from_ && !has_work(false); }
    /// Whether it holds every state, the time limit aside.
    [[nodiscard]] bool is_whole() const { return is_exact() && !has_open_ends_ && !has_work(true); }

    /// Works out from which states no win is possible, the time limit aside.
    void settle();
    /// As of the last settle().
    [[nodiscard]] bool is_lost(Node node) const { return node < is_lost_.size() && is_lost_[node]; }

    /// Of the moves from states that are not lost, the share that lose.
    [[nodiscard]] double peril() const;

    [[nodiscard]] Node find(const StateKey& key) const;
    /// Nodes are numbered in order of depth, from 0 for the start.
    [[nodiscard]] bool is_late(Node node) const { return states_[node].is_late; }
    [[nodiscard]] Actions path_to(Node node) const;

private:
    static constexpr Node kWon = kUnknown - 1, kOver = kUnknown - 2;

    struct State {
        StateKey key;
        Node parent = kUnknown;
        Node twin = kUnknown;  ///< in the guide: while the avatar lives, the same actions do the same there
        Action action = kWait;
        std::uint32_t first_edge = 0;
        std::uint16_t edges = 0;  ///< none until it is expanded
        std::uint16_t depth : 14 = 0;
        bool is_late : 1 = false;
        bool is_hopeless : 1 = false;
    };
    struct Edge {
        Action action = kWait;
        Node to = kUnknown;
    };
    struct Waiting {
        Node node = 0;
        Saved saved;
    };
    /// An edge as a task finds it.
    struct Outcome;

    [[nodiscard]] Node after(Node node, Action action) const;
    [[nodiscard]] bool has_work(bool untimed) const;
    void expand(Bench& bench, const Waiting& from, std::vector<Outcome>& outcomes) const;
    void take(Outcome& outcome);
    Node add(const State& state, Saved saved);
    [[nodiscard]] std::size_t slot_of(const StateKey& key) const;

    Workshop& workshop_;
    std::size_t most_bytes_;
    const Chart* guide_;
    std::size_t saved_bytes_ = 0;
    std::deque<State> states_;
    std::deque<Edge> edges_;
    /// Open addressing. Each holds a node above some bits of its key, which spare most visits to the state.
    std::vector<std::uint64_t> slots_;
    std::deque<Waiting> frontier_;
    std::vector<bool> is_lost_;

    std::optional<Actions> win_;
    int late_win_ = 0;
    std::optional<int> unsure_from_;  ///< the depth of the first step within the time limit that was cut short
    bool has_open_ends_ = false;
    std::size_t hopeless_ = 0;
    std::size_t width_ = 1;  ///< the most actions that a state has offered
};

}  // namespace troupe::solver::detail
