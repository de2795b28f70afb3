#include "games/vgdl/interpreter.hpp"

#include "games/vgdl/engine/engine.hpp"

namespace troupe::vgdl {

static_assert(Game<Interpreter> && Game<Engine<Plan>>);

Interpreter::Interpreter(const Rules& rules, const Level& level, ShortCuts short_cuts)
    : Interpreter(std::make_shared<Setup>(rules, level, short_cuts)) {}

Interpreter::Interpreter(std::shared_ptr<const Setup> setup)
    : setup_(std::move(setup)), engine_(std::make_shared<Engine<Plan>>(setup_->plan, setup_->stage)) {}

Interpreter::State Interpreter::start(Seed seed) const { return engine_->start(seed); }
void Interpreter::reseed(State& state, Seed seed) const { engine_->reseed(state, seed); }
void Interpreter::rewind(State& copy, const State& original) const { engine_->rewind(copy, original); }
void Interpreter::step(State& state, Action action, Events& events) const { engine_->step(state, action, events); }
std::span<const Action> Interpreter::actions(const State& state) const { return engine_->actions(state); }
std::vector<Figure> Interpreter::draw(const State& state) const { return engine_->draw(state); }
std::vector<Figure> Interpreter::draw_changing(const State& state) const { return engine_->draw_changing(state); }
std::optional<std::vector<Figure>> Interpreter::redraw_resting(State& state) const {
    return engine_->redraw_resting(state);
}
void Interpreter::draw_moving(const State& state, std::vector<Figure>& figures) const {
    engine_->draw_moving(state, figures);
}
Possessions Interpreter::possessions(const State& state) const { return engine_->possessions(state); }
Mishap Interpreter::mishap(const State& state) const { return engine_->mishap(state); }

Outcome Interpreter::untimed_outcome(State& state) {
    --state.tick;  // the endings are tested before the clock moves on
    const Outcome outcome = detail::verdict<false>(state, [](std::int32_t /*unpaid*/) {});
    ++state.tick;
    return outcome;
}

}  // namespace troupe::vgdl
