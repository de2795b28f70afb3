#include "arena/remote/game.hpp"

#include <algorithm>
#include <numeric>

#include "agents/solver/puzzle.hpp"

namespace troupe::remote {
namespace {

/// The solver's effort counts steps of this cost. Those of its own engine are cheaper, so it gets about a minute here.
constexpr double kPlainMicroseconds = 4;

/// Stands for a win that did not come true from the start.
const std::shared_ptr<const Frame>& false_win() {
    static const auto kFrame = std::make_shared<const Frame>(Frame{.outcome = Outcome::loss});
    return kFrame;
}

Recording recording_of(const State& state) {
    Recording recording;
    for (const Trail* part = state.trail.get(); part != nullptr; part = part->before.get()) {
        if (part->kind == Trail::Kind::start) recording.seed = part->value;
        if (part->kind == Trail::Kind::action) recording.actions.push_back(part->value);
    }
    std::ranges::reverse(recording.actions);
    return recording;
}

}  // namespace

GameBase::GameBase(std::shared_ptr<Level> level) : level_(std::move(level)), actions_(cast().actions.size() - 1) {
    std::iota(actions_.begin(), actions_.end(), 1);
}

PlayedGame::PlayedGame(std::shared_ptr<Level> level, bool looks_ahead, bool is_taped)
    : GameBase(std::move(level)),
      is_taped_(is_taped),
      real_(level_->stage, {.extras = {.things = is_taped, .saved = looks_ahead}, .restores = false}),
      imagined_(level_->stage, {}) {}

State PlayedGame::start(Seed seed) const {
    State state = real_.start(seed);
    if (is_taped_) tape_ = {state.frame};
    return state;
}

void PlayedGame::reseed(State& state, Seed seed) const {
    state.is_imagined = true;
    if (!takes_dice()) return;
    const auto known = foreseen_.find({state.trail.get(), Trail::Kind::dice, seed_to_send(seed)});
    state = known != foreseen_.end() ? known->second : state.with_dice(seed);
}

void PlayedGame::step(State& state, Action action, Events& events) const {
    if (state.is_imagined) {
        const auto known = foreseen_.find({state.trail.get(), Trail::Kind::action, action});
        state = known != foreseen_.end() ? known->second : imagined_.step(state, action);
    } else {
        state = real_.step(state, action);
        if (is_taped_) tape_.push_back(state.frame);
    }
    events = state.frame->events;
}

void PlayedGame::foresee(const State& from, std::span<const Rollout> rollouts) const {
    foreseen_.clear();
    // Rollouts that begin alike share those steps, so each state is filed under the first of its equals.
    const auto file = [&](const State& before, const State& state) -> const State& {
        return foreseen_.try_emplace({before.trail.get(), state.trail->kind, state.trail->value}, state).first->second;
    };
    std::vector<Errand> errands;
    for (const auto& [dice, actions] : rollouts) {
        State start = from;
        start.is_imagined = true;
        errands.push_back({takes_dice() ? file(start, start.with_dice(dice)) : start, actions});
    }
    for (std::size_t place = 0; const std::vector<State>& states : imagined_.play(errands)) {
        const State* before = &errands[place++].from;
        for (const State& state : states) before = &file(*before, state);
    }
}

SearchedGame::SearchedGame(std::shared_ptr<Level> level, std::vector<TypeId> untouched)
    : GameBase(std::move(level)),
      untouched_(std::move(untouched)),
      line_(level_->stage, {.extras = {true, true, true}, .is_timed = false}) {}

void SearchedGame::reseed(State& state, Seed seed) const {
    state.is_imagined = true;
    if (takes_dice()) state = state.with_dice(seed);
}

void SearchedGame::step(State& state, Action action, Events& events) const {
    if (outcome(state) != Outcome::running) return;  // a game that does not repeat may end sooner than it did
    state = line_.step(state, action);
    events = state.frame->events;
    const bool is_claimed = outcome(state) == Outcome::win && !state.is_imagined && state.ticks <= info().last_tick + 1;
    if (is_claimed && !wins_from_start(state)) state.frame = false_win();
}

bool SearchedGame::wins_from_start(const State& end) const {
    const auto is_forbidden = [&](const Event& event) { return std::ranges::count(untouched_, event.other) > 0; };
    Recording recording = recording_of(end);
    Frames frames;
    for (const State& state : line_.follow(recording.seed, recording.actions)) {
        if (std::ranges::any_of(state.frame->events, is_forbidden)) return false;
        frames.push_back(state.frame);
    }
    if (frames.size() <= recording.actions.size() || frames.back()->outcome != Outcome::win) return false;
    level_->tapes.keep({std::move(recording), std::move(frames)});
    return true;
}

Mishap SearchedGame::mishap(const State& state) {
    return {state.frame == false_win() ? "a win did not come true when it was played from the start" : ""};
}

int SearchedGame::weight(const State& state) const {
    constexpr double kHeaviest = 1e9;
    const bool is_replayed = outcome(state) == Outcome::win || state.frame == false_win();
    // Without restore, about one step in four begins with a replay.
    const double steps = 1 + (is_replayed ? state.ticks : 0) + (cast().restores ? 0 : state.ticks / 4.0);
    const double plain_steps = std::max(1.0, steps * level_->stage.host->file.step_microseconds / kPlainMicroseconds);
    return static_cast<int>(std::min(plain_steps * solver::Sandbox::kPlainStep, kHeaviest));
}

std::size_t SearchedGame::bytes(const State& state) {
    const Frame& frame = *state.frame;
    return sizeof(State) + sizeof(Frame) + 2 * sizeof(Trail) + frame.things.size() * sizeof(Figure) +
           (frame.saved ? frame.saved->size() : 0);
}

}  // namespace troupe::remote
