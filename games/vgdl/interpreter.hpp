#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "games/vgdl/engine/state/world.hpp"
#include "games/vgdl/setup.hpp"

namespace troupe::vgdl {

template <class Tables>
class Engine;

/// One level of any VGDL game, as a Game that needs no compiler: the engine, with its tables as run-time data.
/// Its states must not outlive it.
class Interpreter {
public:
    using State = World<Plan>;

    Interpreter(const Rules& rules, const Level& level, ShortCuts short_cuts = ShortCuts::all);
    explicit Interpreter(std::shared_ptr<const Setup> setup);

    [[nodiscard]] const GameInfo& info() const { return setup_->stage.info; }
    /// As in GVGAI, the seed is a signed 32-bit number: the low half of `seed`.
    [[nodiscard]] State start(Seed seed) const;
    void reseed(State& state, Seed seed) const;
    void rewind(State& copy, const State& original) const;
    void step(State& state, Action action, Events& events) const;

    [[nodiscard]] std::span<const Action> actions(const State& state) const;
    [[nodiscard]] static double score(const State& state) { return static_cast<double>(state.score); }
    [[nodiscard]] static Outcome outcome(const State& state) { return state.outcome; }
    [[nodiscard]] static Tile avatar_tile(const State& state) { return state.avatar_tile(); }
    [[nodiscard]] static bool is_alive(const State& state, TypeId type) { return state.is_alive(type); }
    /// By type, then by position.
    [[nodiscard]] std::vector<Figure> draw(const State& state) const;
    [[nodiscard]] std::vector<Figure> draw_changing(const State& state) const;
    [[nodiscard]] std::optional<std::vector<Figure>> redraw_resting(State& state) const;
    void draw_moving(const State& state, std::vector<Figure>& figures) const;
    [[nodiscard]] Possessions possessions(const State& state) const;
    [[nodiscard]] Mishap mishap(const State& state) const;

    /// How the last tick would have ended without a time limit. A state may be stepped for as long as this is running.
    [[nodiscard]] static Outcome untimed_outcome(State& state);

    /// From now on the state notes which rules fire. Only the interpreter can, so that compiled games pay nothing.
    void note_rules(State& state) const { state.fired.resize(setup_->rules.rules.size()); }
    [[nodiscard]] static bool has_fired(const State& state, std::size_t rule) { return state.fired[rule] != 0; }

private:
    std::shared_ptr<const Setup> setup_;
    std::shared_ptr<const Engine<Plan>> engine_;
};

}  // namespace troupe::vgdl
