#pragma once

#include <array>
#include <bit>
#include <optional>

#include "agents/match.hpp"
#include "agents/mcts.hpp"
#include "core/lanes.hpp"

namespace troupe {

/// Several games of tree search, one to a lane, whose rollouts are played together.
///
/// Each game keeps its own real state, tree and behaviours, and so comes out exactly as it would alone.
/// `Rollouts` is as in games/vgdl/engine/lanes/rollouts.hpp.
template <class Heuristic, class Rollouts>
class Lockstep {
    using G = typename Rollouts::Game;

public:
    explicit Lockstep(const G& game) : game_(game), rollouts_(game) {}

    /// A bit for each lane whose game is over, and for each whose game is not.
    [[nodiscard]] unsigned over() const { return over_; }
    [[nodiscard]] unsigned playing() const { return taken_ & ~over_; }

    /// Starts a game in a free lane.
    int seat(const Player& player, Seed seed) {
        const int lane = std::countr_one(taken_);
        seats_[lane].emplace(game_, player, seed);
        taken_ |= 1U << lane;
        begin_decision(lane);
        return lane;
    }

    /// Frees a lane whose game is over.
    [[nodiscard]] Episode leave(int lane) {
        Episode episode = seats_[lane]->match.finish();
        seats_[lane].reset();
        taken_ &= ~(1U << lane);
        over_ &= ~(1U << lane);
        return episode;
    }

    /// An iteration of every game, or a whole decision of one that lanes cannot hold just now. Counts the iterations.
    std::uint64_t play_together() {
        std::uint64_t iterations = 0;
        each_lane(playing() & ~loaded_, [&](int lane) {
            Seat& seat = *seats_[lane];
            if (rollouts_.load(lane, seat.match.state(), std::exchange(seat.is_new, false))) {
                loaded_ |= 1U << lane;
            } else {
                iterations += play_alone(lane);
            }
        });
        if (loaded_ == 0) return iterations;
        iterations += std::popcount(loaded_);
        each_lane(iterate(), [&](int lane) { act(lane); });
        return iterations;
    }

    /// Finishes one game's decision with the scalar engine. Counts the iterations.
    std::uint64_t play_alone(int lane) {
        const std::uint64_t iterations = seats_[lane]->mcts.think(seats_[lane]->match.lookahead());
        act(lane);
        return iterations;
    }

private:
    struct Seat {
        Seat(const G& game, const Player& player, Seed seed)
            : match(game, player.weights, seed), mcts(player.iterations, agent_seed_of(seed)) {}

        Match<Heuristic, G> match;
        Mcts mcts;
        Mcts::Route route;
        Seed dice = 0;
        typename Heuristic::Trace trace;
        bool is_new = true;
    };

    [[gnu::noinline]] void act(int lane) {
        seats_[lane]->match.take(seats_[lane]->mcts.recommend());
        begin_decision(lane);
    }

    void begin_decision(int lane) {
        Seat& seat = *seats_[lane];
        loaded_ &= ~(1U << lane);
        while (!seat.match.is_over() && seat.match.actions().empty()) seat.match.take(kWait);
        if (seat.match.is_over()) {
            over_ |= 1U << lane;
        } else {
            seat.mcts.begin(seat.match.actions());
        }
    }

    /// Gives the lanes that have decided.
    [[gnu::noinline, gnu::flatten]] unsigned iterate() {
        each_lane(loaded_, [&](int lane) {
            Seat& seat = *seats_[lane];
            seat.mcts.choose_route(seat.route);
            for (int depth = 0; depth < Mcts::kDepth; ++depth) plans_[depth].set(lane, seat.route.plan[depth]);
            seat.dice = seat.match.lookahead().next_dice();
            for (int part = 0; part < std::ssize(dice_); ++part) dice_[part].set(lane, seat.dice >> 16 * part);
        });
        const Lanes played = rollouts_.play(Lanes::from_bits(loaded_), dice_, plans_);

        // The behaviours get a rollout's events first, and then its steps. The built-in ones only add up both.
        each_lane(played.bits(),
                  [&](int lane) { seats_[lane]->trace = seats_[lane]->match.heuristic().begin_rollout(); });
        rollouts_.each_event(played, [&](int lane, const Event& event) {
            seats_[lane]->match.heuristic().meet(seats_[lane]->trace, event);
        });
        each_lane(played.bits(), [&](int lane) {
            Seat& seat = *seats_[lane];
            Heuristic& heuristic = seat.match.heuristic();
            auto trace = seat.trace;
            const int length = rollouts_.length(lane);
            for (int step = 0; step < length; ++step) heuristic.pass(trace, rollouts_.after(lane, step));
            seat.mcts.credit(seat.route, length, heuristic.value(trace, rollouts_.end(lane)));
            seat.match.lookahead().count_rollout(length);
        });
        each_lane(loaded_ & ~played.bits(), [&](int lane) { play_again(*seats_[lane]); });
        unsigned decided = 0;
        each_lane(loaded_, [&](int lane) { decided |= unsigned{seats_[lane]->mcts.has_decided()} << lane; });
        return decided;
    }

    [[gnu::noinline, gnu::flatten]] void play_again(Seat& seat) {
        seat.mcts.play(seat.route, seat.match.lookahead(), seat.match.lookahead().begin(seat.dice));
    }

    const G& game_;
    Rollouts rollouts_;
    std::array<Ints, Mcts::kDepth> plans_;
    typename Rollouts::Seeds dice_;
    std::array<std::optional<Seat>, kLanes> seats_;
    unsigned taken_ = 0;
    unsigned over_ = 0;
    unsigned loaded_ = 0;  ///< whose present state is in the rollouts
};

}  // namespace troupe
