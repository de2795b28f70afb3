#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "core/game.hpp"

namespace troupe {

/// A game of any kind that is played from outside, one action at a time, to be looked at.
class Playback {
public:
    virtual ~Playback() = default;

    /// Only while the game runs.
    virtual void step(Action action) = 0;

    [[nodiscard]] virtual Outcome outcome() const = 0;
    [[nodiscard]] virtual double score() const = 0;
    [[nodiscard]] virtual Tile avatar_tile() const = 0;
    /// Of the tick just played.
    [[nodiscard]] virtual const Events& events() const = 0;
    [[nodiscard]] virtual std::vector<Figure> figures() const = 0;
    /// The same, in any order, less any that stay as they are for the whole game. It is asked for at every tick.
    [[nodiscard]] virtual std::vector<Figure> changing_figures() const { return figures(); }
    /// Whether that one of Arena::rules has done anything so far.
    [[nodiscard]] virtual bool has_fired(std::size_t /*rule*/) const { return false; }
};

template <Game G>
class PlaybackOf : public Playback {
public:
    PlaybackOf(std::shared_ptr<const G> game, Seed seed) : game_(std::move(game)), state_(game_->start(seed)) {}

    void step(Action action) override {
        events_.clear();
        game_->step(state_, action, events_);
    }

    [[nodiscard]] Outcome outcome() const override { return game_->outcome(state_); }
    [[nodiscard]] double score() const override { return game_->score(state_); }
    [[nodiscard]] Tile avatar_tile() const override { return game_->avatar_tile(state_); }
    [[nodiscard]] const Events& events() const override { return events_; }
    [[nodiscard]] std::vector<Figure> figures() const override { return game_->draw(state_); }

protected:
    std::shared_ptr<const G> game_;
    typename G::State state_;
    Events events_;
};

}  // namespace troupe
