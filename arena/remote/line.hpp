#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "arena/remote/host.hpp"

namespace troupe::remote {

/// How a state came about. That is all it takes to get any process there.
struct Trail {
    enum class Kind { start, action, dice };

    std::shared_ptr<const Trail> before;
    Kind kind = Kind::start;
    std::int32_t value = 0;  ///< a seed, or an action
};

/// A state of a game. It costs little to copy, as it belongs to no process.
struct State {
    std::shared_ptr<const Trail> trail;
    std::shared_ptr<const Frame> frame;
    /// The last state on the trail that was saved, if any was.
    const Trail* saved_at = nullptr;
    std::shared_ptr<const Frame> saved;
    int ticks = 0;
    bool is_imagined = false;

    [[nodiscard]] State with_dice(Seed seed) const;
};

/// Steps to be taken from a state of a running game.
struct Errand {
    State from;
    std::span<const Action> actions;
};

/// One process, on one level, for one thread. It finds the cheapest way to each state that it is to play from: by going
/// on, by restoring, or by playing again from the start. So it can also replace a process that fails.
class Line {
public:
    struct Manner {
        Extras extras;
        bool restores = true;  ///< if the game can
        bool needs_new_process = false;
        bool is_timed = true;  ///< the game is lost at its time limit
    };

    /// The stage must outlive it.
    Line(const Stage& stage, Manner manner);

    [[nodiscard]] State start(Seed seed);
    /// In one message. For each errand it gives the state after each step, up to the end of the game.
    [[nodiscard]] std::vector<std::vector<State>> play(std::span<const Errand> errands);
    [[nodiscard]] State step(const State& from, Action action);
    /// A game from its start, which comes first. It ends with the actions, or sooner.
    [[nodiscard]] std::vector<State> follow(Seed seed, std::span<const Action> actions);

private:
    void add_way_to(const State& state, const Trail* here, Json& plays) const;
    [[nodiscard]] std::vector<State> states_of(const Errand& errand, const JsonField& frames) const;
    [[nodiscard]] int most_ticks() const;

    const Stage& stage_;
    Manner manner_;
    workers::Lease lease_;
    std::shared_ptr<const Trail> here_;  ///< where the process is, if that is known
};

}  // namespace troupe::remote
