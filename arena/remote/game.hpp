#pragma once

#include <map>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

#include "agents/lookahead.hpp"
#include "arena/remote/level.hpp"

namespace troupe::remote {

/// What the two uses of a level have in common. Each is a Game for one thread, and holds processes while it lives.
class GameBase {
public:
    using State = remote::State;

    explicit GameBase(std::shared_ptr<Level> level);

    [[nodiscard]] const GameInfo& info() const { return level_->info; }
    [[nodiscard]] std::span<const Action> actions(const State& /*state*/) const { return actions_; }
    [[nodiscard]] static double score(const State& state) { return state.frame->score; }
    [[nodiscard]] static Outcome outcome(const State& state) { return state.frame->outcome; }
    [[nodiscard]] static Tile avatar_tile(const State& state) { return state.frame->tile; }
    /// Rollouts draw nothing, so this goes by the start.
    [[nodiscard]] bool is_alive(const State& /*state*/, TypeId type) const { return level_->is_there_at_start[type]; }
    [[nodiscard]] static std::vector<Figure> draw(const State& state) { return state.frame->things; }

protected:
    [[nodiscard]] const Cast& cast() const { return level_->stage.host->cast; }
    [[nodiscard]] bool takes_dice() const { return cast().uses_dice && cast().reseeds; }

    std::shared_ptr<Level> level_;

private:
    std::vector<Action> actions_;
};

/// One game of an agent. The real game has a process to itself and is never restored, so that its actions alone replay
/// it, however faithful a restore is.
class PlayedGame : public GameBase {
public:
    /// If it `is_taped`, it keeps the real game's frames, with all that is drawn.
    PlayedGame(std::shared_ptr<Level> level, bool looks_ahead, bool is_taped);

    [[nodiscard]] State start(Seed seed) const;
    void reseed(State& state, Seed seed) const;
    void step(State& state, Action action, Events& events) const;
    /// Plays them all in one message, so that the steps that follow them need none.
    void foresee(const State& from, std::span<const Rollout> rollouts) const;

    [[nodiscard]] const Frames& tape() const { return tape_; }

private:
    using Link = std::tuple<const Trail*, Trail::Kind, std::int32_t>;

    bool is_taped_;
    mutable Line real_;
    mutable Line imagined_;
    mutable std::map<Link, State> foreseen_;
    mutable Frames tape_;
};

/// The states of a search, which minds the time limit itself. A win counts only once it has been played from the start,
/// and is then taped.
class SearchedGame : public GameBase {
public:
    SearchedGame(std::shared_ptr<Level> level, std::vector<TypeId> untouched);

    [[nodiscard]] State start(Seed seed) const { return line_.start(seed); }
    void reseed(State& state, Seed seed) const;
    void step(State& state, Action action, Events& events) const;
    [[nodiscard]] static Mishap mishap(const State& state);
    [[nodiscard]] static StateKey key(const State& state) { return state.frame->key; }

    /// Of the step that led to the state, in the solver's unit.
    [[nodiscard]] int weight(const State& state) const;
    [[nodiscard]] static std::size_t bytes(const State& state);

private:
    [[nodiscard]] bool wins_from_start(const State& end) const;

    std::vector<TypeId> untouched_;
    mutable Line line_;
};

}  // namespace troupe::remote
