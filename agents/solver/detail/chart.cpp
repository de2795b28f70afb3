#include "agents/solver/detail/chart.hpp"

#include <algorithm>
#include <numeric>

namespace troupe::solver::detail {
namespace {

constexpr std::size_t kNodesATask = 128;
constexpr int kDeepest = (1 << 14) - 1;
constexpr std::uint64_t kEmptySlot = ~std::uint64_t{0};

}  // namespace

struct Chart::Outcome {
    Turn turn = Turn::going;
    Node known = kUnknown;
    State state;
    Saved saved;
};

Chart::Chart(Workshop& workshop, std::size_t most_bytes, const Chart* guide)
    : workshop_(workshop), most_bytes_(most_bytes), guide_(guide), slots_(1024, kEmptySlot) {
    const Bench bench(workshop);
    bench->restore(workshop.start);
    width_ = bench->actions().size();
    add({.key = bench->key(), .twin = 0, .is_hopeless = bench->is_hopeless()}, workshop.start);
}

bool Chart::has_work(bool untimed) const {
    return !frontier_.empty() && (untimed || !states_[frontier_.front().node].is_late);
}

bool Chart::can_advance(bool untimed) const {
    // settle() needs as much again for the edges, and a table that grows is there twice.
    const std::size_t bytes = saved_bytes_ + states_.size() * (sizeof(State) + 8) + edges_.size() * (sizeof(Edge) + 4) +
                              slots_.size() * 2 * sizeof(slots_[0]);
    return has_work(untimed) && bytes < most_bytes_ && !workshop_.is_full() &&
           states_[frontier_.back().node].depth < kDeepest - 1;
}

int Chart::depth() const { return frontier_.empty() ? kDeepest : states_[frontier_.front().node].depth; }

int Chart::fewest_moves() const {
    if (!is_exact()) return 0;
    return std::min(win_ ? static_cast<int>(win_->size()) : depth() + 1, unsure_from_.value_or(kDeepest));
}

void Chart::advance(std::uint64_t steps, bool untimed) {
    const std::uint64_t end = workshop_.meter.steps() + steps;
    const bool had_win = win_.has_value();
    const std::uint64_t most_spent = workshop_.meter.spent() + workshop_.meter.whole();
    while (can_advance(untimed) && workshop_.meter.steps() < end && workshop_.meter.spent() < most_spent &&
           win_.has_value() == had_win) {
        const std::size_t room = std::min((most_bytes_ / 16) / (frontier_.front().saved.bytes * width_),
                                          static_cast<std::size_t>((end - workshop_.meter.steps()) / width_));
        const std::size_t count = std::clamp<std::size_t>(room, 1, frontier_.size());
        struct Part {
            std::size_t nodes = 0;
            std::vector<Outcome> outcomes;
        };
        auto parts = workshop_.map((count + kNodesATask - 1) / kNodesATask, [&](Bench& bench, std::size_t task) {
            Part part;
            const std::size_t nodes = std::min(kNodesATask, count - task * kNodesATask);
            part.outcomes.reserve(nodes * width_);
            while (part.nodes < nodes && bench.is_within())
                expand(bench, frontier_[task * kNodesATask + part.nodes++], part.outcomes);
            return part;
        });
        for (auto& [nodes, outcomes] : parts) {
            for (std::size_t done = 0; done < nodes; ++done, frontier_.pop_front())
                saved_bytes_ -= frontier_.front().saved.bytes;
            for (Outcome& outcome : outcomes) take(outcome);
            if (nodes < kNodesATask) break;  // the order must stay breadth first
        }
    }
}

void Chart::expand(Bench& bench, const Waiting& from, std::vector<Outcome>& outcomes) const {
    const StateKey own = states_[from.node].key;
    bench->restore(from.saved);
    const std::span<const Action> actions = bench->actions();
    for (const Action& action : actions) {
        if (&action != actions.data()) bench->restore(from.saved);
        Outcome& outcome = outcomes.emplace_back(bench.step(action));
        bench.charge(16);
        outcome.state = {.parent = from.node, .action = action, .is_late = bench->is_late()};
        if (outcome.turn != Turn::going) continue;
        outcome.state.key = bench->key();
        outcome.known = outcome.state.key == own ? from.node : find(outcome.state.key);
        if (outcome.known != kUnknown) continue;
        if (guide_ != nullptr) outcome.state.twin = guide_->after(states_[from.node].twin, action);
        outcome.state.is_hopeless = bench->is_hopeless() || (guide_ != nullptr && guide_->is_lost(outcome.state.twin));
        if (!outcome.state.is_hopeless) outcome.saved = bench->save();
    }
}

void Chart::take(Outcome& outcome) {
    State& parent = states_[outcome.state.parent];
    const int depth = parent.depth + 1;
    outcome.state.depth = depth & kDeepest;
    if (parent.edges++ == 0) parent.first_edge = static_cast<std::uint32_t>(edges_.size());
    width_ = std::max<std::size_t>(width_, parent.edges);

    Node to = outcome.turn == Turn::won ? kWon : kOver;
    if (outcome.turn == Turn::going) {
        to = outcome.known != kUnknown ? outcome.known : find(outcome.state.key);
        if (to == kUnknown) to = add(outcome.state, std::move(outcome.saved));
    } else if (outcome.turn == Turn::unsure) {
        to = kUnknown;
        has_open_ends_ = true;
        if (!outcome.state.is_late && !unsure_from_) unsure_from_ = depth;
    } else if (outcome.turn == Turn::won && outcome.state.is_late) {
        if (late_win_ == 0) late_win_ = depth;
    } else if (outcome.turn == Turn::won && !win_) {
        win_ = path_to(outcome.state.parent);
        win_->push_back(outcome.state.action);
    }
    edges_.push_back({outcome.state.action, to});
}

std::size_t Chart::slot_of(const StateKey& key) const {
    const auto tag = static_cast<std::uint32_t>(key.high);
    for (std::size_t slot = key.low;; ++slot) {
        slot &= slots_.size() - 1;
        const std::uint64_t entry = slots_[slot];
        if (entry == kEmptySlot || (static_cast<std::uint32_t>(entry) == tag && states_[entry >> 32].key == key))
            return slot;
    }
}

Chart::Node Chart::find(const StateKey& key) const { return static_cast<Node>(slots_[slot_of(key)] >> 32); }

Chart::Node Chart::add(const State& state, Saved saved) {
    const auto enter = [&](std::uint64_t node, const StateKey& key) {
        slots_[slot_of(key)] = node << 32 | static_cast<std::uint32_t>(key.high);
    };
    if (2 * states_.size() >= slots_.size()) {
        slots_.assign(2 * slots_.size(), kEmptySlot);
        for (std::uint64_t node = 0; const State& each : states_) enter(node++, each.key);
    }
    const auto node = static_cast<Node>(states_.size());
    enter(node, state.key);
    states_.push_back(state);
    if (state.is_hopeless) {
        ++hopeless_;
    } else {
        saved_bytes_ += saved.bytes;
        frontier_.push_back({node, std::move(saved)});
    }
    return node;
}

Actions Chart::path_to(Node node) const {
    Actions actions;
    for (; node != 0; node = states_[node].parent) actions.push_back(states_[node].action);
    std::ranges::reverse(actions);
    return actions;
}

Chart::Node Chart::after(Node node, Action action) const {
    if (node == kUnknown) return kUnknown;
    for (std::uint32_t edge = states_[node].first_edge; edge < states_[node].first_edge + states_[node].edges; ++edge) {
        if (edges_[edge].action == action && edges_[edge].to < kOver) return edges_[edge].to;
    }
    return kUnknown;
}

double Chart::peril() const {
    std::uint64_t moves = 0;
    std::uint64_t fatal = 0;
    auto edge = edges_.begin();
    for (Node node = 0; node < states_.size(); edge += states_[node++].edges) {
        if (is_lost(node)) continue;
        moves += states_[node].edges;
        fatal += std::count_if(edge, edge + states_[node].edges,
                               [&](const Edge& each) { return each.to == kOver || is_lost(each.to); });
    }
    return moves == 0 ? 0 : static_cast<double>(fatal) / static_cast<double>(moves);
}

void Chart::settle() {
    is_lost_.assign(states_.size(), true);
    std::vector<Node> hopeful;
    const auto give_hope = [&](Node node) {
        if (is_lost_[node]) hopeful.push_back(node);
        is_lost_[node] = false;
    };
    // Hope spreads backwards from every win, and from all that has not been looked into.
    std::vector<std::uint32_t> ends(states_.size() + 1);  // of each node's entries in `sources`
    const auto each_edge = [&](auto&& visit) {
        auto edge = edges_.begin();
        for (Node node = 0; const State& state : states_) {
            for (int count = state.edges; count > 0; --count) visit(node, edge++->to);
            ++node;
        }
    };
    for (Node node = 0; node < states_.size(); ++node) {
        if (!states_[node].is_hopeless && (states_[node].edges == 0 || !is_exact())) give_hope(node);
    }
    each_edge([&](Node from, Node to) {
        if (to < kOver) ++ends[to + 1];
        if (to == kWon || to == kUnknown) give_hope(from);
    });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Node> sources(ends.back());
    each_edge([&](Node from, Node to) {
        if (to < kOver) sources[ends[to]++] = from;
    });
    while (!hopeful.empty()) {
        const Node node = hopeful.back();
        hopeful.pop_back();
        for (std::uint32_t entry = node == 0 ? 0 : ends[node - 1]; entry < ends[node]; ++entry)
            give_hope(sources[entry]);
    }
}

}  // namespace troupe::solver::detail
