#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "heuristics/curious.hpp"
#include "heuristics/explorer.hpp"
#include "heuristics/hunters.hpp"
#include "heuristics/scale.hpp"
#include "heuristics/winner.hpp"

namespace troupe {

namespace detail {

template <class B>
struct Member {
    B behaviour;
    double weight = 0;
    Scale scale;
    double largest_gain = 0;  ///< of a behaviour that has no `gain` of its own
};

template <class B>
struct MemberTrace {
    typename B::Trace trace;
};

}  // namespace detail

/// The weighted sum of behaviours, after Guerrero-Romero and Perez-Liebana (IEEE CoG 2021). It lasts one game.
/// All members gather statistics; the enabled ones, whose weight is not 0, also judge rollouts.
template <std::derived_from<Behaviour>... Members>
class TeamBehaviourHeuristic : detail::Member<Members>... {
public:
    struct Trace : detail::MemberTrace<Members>... {
        Stamp rollout = 0;
    };

    static constexpr std::array kNames{Members::kName...};

    static std::array<bool, sizeof...(Members)> goals(const GameInfo& info) { return {Members::has_goal(info)...}; }

    static constexpr auto statistic_names() {
        return join<std::string_view>(Members::kStatistics..., Members::kLastTicks...);
    }

    /// `weights` are in the order of the members; any that are missing are 0.
    TeamBehaviourHeuristic(const GameInfo& info, std::span<const double> weights)
        : detail::Member<Members>{Members(info)}... {
        std::size_t next = 0;
        ((member<Members>().weight = next < weights.size() ? weights[next++] : 0), ...);
    }

    /// Updates the memory from the real game, after a tick or at its start.
    void observe(const auto& sight, const Events& events, int tick) {
        for (const Event& event : events) (get<Members>().remember(event, tick), ...);
        (get<Members>().observe(sight, tick), ...);
        (member<Members>().scale.begin_decision(), ...);
    }

    [[nodiscard]] Trace begin_rollout() {
        Trace trace;
        trace.rollout = ++rollouts_;
        return trace;
    }

    /// Takes in one step of a rollout.
    void follow(Trace& trace, const auto& sight, const Events& events) {
        for (const Event& event : events) meet(trace, event);
        pass(trace, sight);
    }
    void meet(Trace& trace, const Event& event) {
        (get<Members>().meet(part<Members>(trace), event, trace.rollout), ...);
    }
    void pass(Trace& trace, const auto& sight) {
        (get<Members>().pass(part<Members>(trace), sight, trace.rollout), ...);
    }

    [[nodiscard]] double value(Trace& trace, const auto& end) { return (0.0 + ... + share<Members>(trace, end)); }

    /// For the planner: each member's weight times its gain from −1 to 1, in a rollout from `start` to `end`.
    [[nodiscard]] std::array<double, sizeof...(Members)> gains(Trace& trace, const auto& start, const auto& end) {
        return {gain<Members>(trace, start, end)...};
    }

    /// In the order of statistic_names().
    [[nodiscard]] std::vector<double> statistics() {
        const auto all = join<double>(get<Members>().statistics()..., get<Members>().last_ticks()...);
        return {all.begin(), all.end()};
    }

    template <class B>
    [[nodiscard]] B& get() {
        return member<B>().behaviour;
    }

private:
    template <class B>
    detail::Member<B>& member() {
        return *this;
    }
    template <class B>
    static typename B::Trace& part(detail::MemberTrace<B>& trace) {
        return trace.trace;
    }

    template <class B>
    double share(Trace& trace, const auto& end) {
        detail::Member<B>& own = member<B>();
        return own.weight == 0 ? 0 : own.weight * own.scale(own.behaviour.value(part<B>(trace), end));
    }

    template <class B>
    double gain(Trace& trace, const auto& start, const auto& end) {
        detail::Member<B>& own = member<B>();
        if (own.weight == 0) return 0;
        if constexpr (requires { own.behaviour.gain(part<B>(trace)); }) {
            return own.weight * std::clamp<double>(own.behaviour.gain(part<B>(trace)), -1, 1);
        } else {
            typename B::Trace idle;
            const double raw = own.behaviour.value(part<B>(trace), end) - own.behaviour.value(idle, start);
            own.largest_gain = std::max({own.largest_gain, raw, -raw});
            return raw == 0 ? 0 : own.weight * raw / own.largest_gain;
        }
    }

    template <class T, class... Arrays>
    static constexpr auto join(const Arrays&... arrays) {
        std::array<T, (std::tuple_size_v<Arrays> + ...)> all{};
        auto* next = all.data();
        ((next = std::copy(arrays.begin(), arrays.end(), next)), ...);
        return all;
    }

    Stamp rollouts_ = 0;
};

/// The five behaviours of the paper.
using PaperTeam = TeamBehaviourHeuristic<Winner, Explorer, Curious, Killer, Collector>;

}  // namespace troupe
