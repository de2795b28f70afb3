#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

#include "agents/match.hpp"
#include "agents/mcts.hpp"
#include "core/lanes.hpp"

namespace troupe {

/// Several games of tree search, one to a lane, whose rollouts are played together.
///
/// Each game keeps its own real state, tree and behaviours, and so comes out exactly as it would alone. If there are
/// more games than lanes, they take turns, so that they end at about one time and leave no lane empty until then.
/// `Rollouts` is as in games/vgdl/engine/lanes/rollouts.hpp.
template <class Heuristic, class Rollouts>
class Lockstep {
    using G = typename Rollouts::Game;
    using Seats = std::uint64_t;  ///< a bit for each

public:
    static constexpr int kSeats = 2 * kLanes;

    explicit Lockstep(const G& game) : game_(game), rollouts_(game) {}

    [[nodiscard]] Seats over() const { return over_; }
    [[nodiscard]] Seats playing() const { return taken_ & ~over_; }

    /// Starts a game at a free seat.
    int seat(const Player& player, Seed seed) {
        const int number = std::countr_one(taken_);
        Seat& seat = seats_[number].emplace(game_, player, seed, Seats{1} << number);
        taken_ |= seat.bit;
        waiting_ |= seat.bit;
        begin_decision(seat);
        return number;
    }

    /// Frees a seat whose game is over.
    [[nodiscard]] Episode leave(int number) {
        Episode episode = seats_[number]->match.finish();
        taken_ &= ~seats_[number]->bit;
        over_ &= taken_;
        seats_[number].reset();
        return episode;
    }

    /// An iteration in every lane, or a whole decision of a game that lanes cannot hold just now. Counts the
    /// iterations.
    std::uint64_t play_together() {
        while (waiting_ != 0 && std::countr_one(occupied_) < kLanes) admit(furthest_behind());
        std::uint64_t iterations = 0;
        each_lane(occupied_ & ~loaded_, [&](int lane) {
            Seat& seat = *in_lane_[lane];
            if (rollouts_.load(lane, seat.match.state(), std::exchange(seat.is_new, false))) {
                loaded_ |= seat.lane;
            } else {
                iterations += play_alone(std::countr_zero(seat.bit));
            }
        });
        if (loaded_ == 0) return iterations;
        iterations += std::popcount(loaded_);
        each_lane(iterate(), [&](int lane) { act(*in_lane_[lane]); });
        return iterations;
    }

    /// Finishes one game's decision with the scalar engine. Counts the iterations.
    std::uint64_t play_alone(int number) {
        Seat& seat = *seats_[number];
        const std::uint64_t iterations = seat.mcts.think(seat.match.lookahead());
        act(seat);
        return iterations;
    }

private:
    /// Enough that loading a whole level into a lane costs little beside them.
    static constexpr int kDecisionsInATurn = 32;

    struct Seat {
        Seat(const G& game, const Player& player, Seed seed, Seats own_bit)
            : match(game, player.weights, seed), mcts(player.iterations, agent_seed_of(seed)), bit(own_bit) {}

        Match<Heuristic, G> match;
        Mcts mcts;
        Mcts::Route route;
        Seed dice = 0;
        typename Heuristic::Trace trace;
        Seats bit;
        unsigned lane = 0;  ///< as a bit, or 0 while it waits
        int decisions = 0;
        bool is_new = true;  ///< to its lane
    };

    [[nodiscard]] Seat& furthest_behind() {
        Seat* found = &*seats_[std::countr_zero(waiting_)];
        each_lane(waiting_, [&](int number) {
            if (seats_[number]->decisions < found->decisions) found = &*seats_[number];
        });
        return *found;
    }

    void admit(Seat& seat) {
        const int lane = std::countr_one(occupied_);
        in_lane_[lane] = &seat;
        seat.lane = 1U << lane;
        seat.is_new = true;
        occupied_ |= seat.lane;
        waiting_ &= ~seat.bit;
    }

    [[gnu::noinline]] void act(Seat& seat) {
        seat.match.take(seat.mcts.recommend());
        loaded_ &= ~seat.lane;
        if (++seat.decisions % kDecisionsInATurn == 0 && waiting_ != 0) {
            occupied_ &= ~std::exchange(seat.lane, 0);
            waiting_ |= seat.bit;
        }
        begin_decision(seat);
    }

    void begin_decision(Seat& seat) {
        while (!seat.match.is_over() && seat.match.actions().empty()) seat.match.take(kWait);
        if (!seat.match.is_over()) return seat.mcts.begin(seat.match.actions());
        occupied_ &= ~seat.lane;
        waiting_ &= ~seat.bit;
        over_ |= seat.bit;
    }

    /// Gives the lanes that have decided.
    [[gnu::noinline, gnu::flatten]] unsigned iterate() {
        each_lane(loaded_, [&](int lane) {
            Seat& seat = *in_lane_[lane];
            seat.mcts.choose_route(seat.route);
            for (int depth = 0; depth < Mcts::kDepth; ++depth) plans_[depth].set(lane, seat.route.plan[depth]);
            seat.dice = seat.match.lookahead().next_dice();
            for (int part = 0; part < std::ssize(dice_); ++part) dice_[part].set(lane, seat.dice >> 16 * part);
        });
        const Lanes played = rollouts_.play(Lanes::from_bits(loaded_), dice_, plans_);

        // The behaviours get a rollout's events first, and then its steps. The built-in ones only add up both.
        each_lane(played.bits(),
                  [&](int lane) { in_lane_[lane]->trace = in_lane_[lane]->match.heuristic().begin_rollout(); });
        rollouts_.each_event(played, [&](int lane, const Event& event) {
            in_lane_[lane]->match.heuristic().meet(in_lane_[lane]->trace, event);
        });
        each_lane(played.bits(), [&](int lane) {
            Seat& seat = *in_lane_[lane];
            Heuristic& heuristic = seat.match.heuristic();
            auto trace = seat.trace;
            const int length = rollouts_.length(lane);
            for (int step = 0; step < length; ++step) heuristic.pass(trace, rollouts_.after(lane, step));
            seat.mcts.credit(seat.route, length, heuristic.value(trace, rollouts_.end(lane)));
            seat.match.lookahead().count_rollout(length);
        });
        each_lane(loaded_ & ~played.bits(), [&](int lane) { play_again(*in_lane_[lane]); });
        unsigned decided = 0;
        each_lane(loaded_, [&](int lane) { decided |= unsigned{in_lane_[lane]->mcts.has_decided()} << lane; });
        return decided;
    }

    [[gnu::noinline, gnu::flatten]] void play_again(Seat& seat) {
        seat.mcts.play(seat.route, seat.match.lookahead(), seat.match.lookahead().begin(seat.dice));
    }

    const G& game_;
    Rollouts rollouts_;
    std::array<Ints, Mcts::kDepth> plans_;
    typename Rollouts::Seeds dice_;
    std::array<std::optional<Seat>, kSeats> seats_;
    Seats taken_ = 0;
    Seats over_ = 0;
    Seats waiting_ = 0;  ///< for a lane
    std::array<Seat*, kLanes> in_lane_{};
    unsigned occupied_ = 0;
    unsigned loaded_ = 0;  ///< whose present state is in the rollouts
};

}  // namespace troupe
