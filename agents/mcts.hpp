#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "agents/lookahead.hpp"
#include "core/choose.hpp"
#include "core/game.hpp"

namespace troupe {

/// Open-loop Monte Carlo tree search: nodes hold statistics, not states, and the tree is new at every decision.
///
/// A node's children are kept in the random order in which they were first tried, and every tie goes to the earliest.
/// That breaks ties at random with no further draw.
class Mcts {
public:
    /// Steps from the root to the end of a rollout.
    static constexpr int kDepth = 10;

    Mcts(int iterations, Seed seed) : iterations_(iterations), random_(seed), terms_(iterations + 1) {
        for (int visits = 1; visits <= iterations; ++visits) {
            // Single precision hides the last digit of log(), which differs between libraries.
            const double urge = static_cast<float>(std::sqrt(2 * std::log(visits + 1.0)));
            terms_[visits] = {.inverse = 1.0 / visits, .doubt = 1 / std::sqrt(visits), .urge = urge};
        }
    }

    /// One iteration's way down from the root. It does not depend on the state, so it is chosen before it is played.
    struct Route {  // NOLINT(cppcoreguidelines-pro-type-member-init)
        std::array<std::uint32_t, kDepth + 1> path;
        std::array<Action, kDepth> plan;
        int in_tree;
    };

    /// `actions` is not empty.
    [[nodiscard]] Action decide(auto& lookahead, std::span<const Action> actions) {
        begin(actions);
        think(lookahead);
        return recommend();
    }

    // The parts of a decision, for a caller that plays rollouts in its own way.

    void begin(std::span<const Action> actions) {
        actions_ = actions;
        used_ = 0;
        allot(1);
        nodes_[0] = {};
    }

    [[nodiscard]] bool has_decided() const { return nodes_[0].visits == iterations_; }

    /// Makes the iterations that are left, and says how many those were.
    [[gnu::noinline, gnu::flatten]] std::uint32_t think(auto& lookahead) {
        const std::uint32_t left = iterations_ - nodes_[0].visits;
        for (std::uint32_t iteration = 0; iteration < left; ++iteration) {
            Route route;
            choose_route(route);
            if constexpr (requires { requires std::remove_reference_t<decltype(lookahead)>::kForesees; }) {
                const Rollout rollout{lookahead.next_dice(), route.plan};
                lookahead.foresee({&rollout, 1});
                play(route, lookahead, lookahead.begin(rollout.dice));
            } else {
                play(route, lookahead, lookahead.begin());
            }
        }
        return left;
    }

    void choose_route(Route& route) {
        auto& [path, plan, chosen] = route;
        // 1. The tree part.
        int in_tree = 0;
        for (path[0] = 0; in_tree < kDepth && nodes_[path[in_tree]].tried == width(); ++in_tree) {
            path[in_tree + 1] = select(nodes_[path[in_tree]]);
            plan[in_tree] = nodes_[path[in_tree + 1]].action;
        }
        // 2. Random actions from there on, the first of them one that this node has not tried.
        for (int depth = in_tree; depth < kDepth; ++depth) plan[depth] = actions_[random_.below(width())];
        if (in_tree < kDepth) {
            path[in_tree + 1] = pick_untried(path[in_tree]);
            plan[in_tree] = nodes_[path[in_tree + 1]].action;
        }
        chosen = in_tree;
    }

    /// Plays a route as a rollout that has been begun, and credits it.
    void play(const Route& route, auto& lookahead, auto trace) {
        int played = 1;
        while (lookahead.step(trace, route.plan[played - 1]) && played < kDepth) ++played;
        credit(route, played, lookahead.value(trace));
    }

    /// Credits the nodes that were reached before the game ended. The untried one joins the tree if it was.
    void credit(const Route& route, int played, double value) {
        int in_tree = route.in_tree;
        if (played > in_tree) ++nodes_[route.path[in_tree++]].tried;
        for (int depth = 0; depth <= std::min(in_tree, played); ++depth) {
            Node& node = nodes_[route.path[depth]];
            ++node.visits;
            node.total += value;
            node.lowest = std::min(node.lowest, value);
            node.highest = std::max(node.highest, value);
        }
    }

    /// The most visited action, or the best mean if all were visited equally.
    [[nodiscard]] Action recommend() const {
        const Node& root = nodes_[0];
        const std::uint32_t most = best_child(root, [](const Node& child) { return child.visits; });
        if (nodes_[most].visits * root.tried != root.visits) return nodes_[most].action;
        return nodes_[best_child(root, [](const Node& child) { return child.total; })].action;
    }

private:
    struct Node {
        double total = 0;
        double lowest = std::numeric_limits<double>::infinity();
        double highest = -std::numeric_limits<double>::infinity();
        std::uint32_t visits = 0;
        Action action = kWait;       ///< that leads here
        std::uint32_t children = 0;  ///< where they start, one for each action
        std::uint32_t tried = 0;     ///< how many of them have been visited
    };
    /// The parts of the selection rule that depend on a count of visits alone.
    struct Terms {
        double inverse = 0;
        double doubt = 0;  ///< of a child
        double urge = 0;   ///< of a parent
    };

    [[nodiscard]] std::uint32_t width() const { return static_cast<std::uint32_t>(actions_.size()); }

    /// The child with the highest mean, scaled to the parent's bounds, plus √2 · √(ln(parent visits + 1) / visits).
    [[nodiscard]] std::uint32_t select(const Node& parent) const {
        // Multiplying all through by the spread, and dropping the parent's lowest, keeps the order and saves a
        // division.
        const double spread = parent.highest > parent.lowest ? parent.highest - parent.lowest : 1;
        const double urge = terms_[parent.visits].urge * spread;
        return best_child(parent, [&](const Node& child) {
            return child.total * terms_[child.visits].inverse + urge * terms_[child.visits].doubt;
        });
    }

    /// Moves a random untried action to the first untried child, as one step of a shuffle.
    std::uint32_t pick_untried(std::uint32_t parent) {
        if (nodes_[parent].children == 0) {
            const std::uint32_t first = allot(width());
            nodes_[parent].children = first;
            for (std::uint32_t child = 0; child < width(); ++child) nodes_[first + child] = {.action = actions_[child]};
        }
        const Node& node = nodes_[parent];
        const std::uint32_t next = node.children + node.tried;
        std::swap(nodes_[next].action, nodes_[next + random_.below(width() - node.tried)].action);
        return next;
    }

    [[nodiscard]] std::uint32_t best_child(const Node& parent, auto merit) const {
        std::uint32_t best = parent.children;
        double highest = merit(nodes_[best]);
        for (std::uint32_t child = best + 1; child < parent.children + parent.tried; ++child) {
            const double own = merit(nodes_[child]);
            best = choose(own > highest, child, best);
            highest = std::max(highest, own);
        }
        return best;
    }

    std::uint32_t allot(std::uint32_t count) {
        if (used_ + count > nodes_.size()) [[unlikely]]
            grow(used_ + count);
        return std::exchange(used_, used_ + count);
    }
    [[gnu::noinline]] void grow(std::size_t size) { nodes_.resize(2 * size); }

    std::uint32_t iterations_;
    Random random_;
    std::vector<Terms> terms_;  ///< by visits
    std::span<const Action> actions_;
    std::vector<Node> nodes_;
    std::uint32_t used_ = 0;
};

}  // namespace troupe
