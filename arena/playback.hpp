#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/game.hpp"

namespace troupe {

/// A game's changing figures, for one who looks at every tick and keeps this between looks.
struct Glance {
    /// Those that seldom change. It is only set by a look that finds them changed, as the first may.
    std::optional<std::vector<Figure>> resting;
    std::vector<Figure> moving;
};

/// A game of any kind that is played from outside, one action at a time, to be looked at.
class Playback {
public:
    virtual ~Playback() = default;

    /// Only while the game runs.
    virtual void step(Action action) = 0;
    /// It goes on by itself, with the same dice. It must not outlive the LoadedGame.
    [[nodiscard]] virtual std::unique_ptr<Playback> copy() const = 0;

    [[nodiscard]] virtual Outcome outcome() const = 0;
    [[nodiscard]] virtual double score() const = 0;
    [[nodiscard]] virtual Tile avatar_tile() const = 0;
    [[nodiscard]] virtual Possessions possessions() const = 0;
    [[nodiscard]] virtual Mishap mishap() const = 0;
    /// Of the tick just played.
    [[nodiscard]] virtual const Events& events() const = 0;
    [[nodiscard]] virtual std::vector<Figure> figures() const = 0;
    /// The same, in any order, less any that are the same throughout every game of the level. It is asked for at every
    /// tick.
    [[nodiscard]] virtual std::vector<Figure> changing_figures() const = 0;
    /// The same, at a cost that may be only that of what moves.
    virtual void look(Glance& glance) { glance.moving = changing_figures(); }
    /// Whether that one of LoadedGame::rules has done anything so far. Only LoadedGame::inspect is sure to tell.
    [[nodiscard]] virtual bool has_fired(std::size_t rule) const = 0;
};

/// The game must outlive it. It may offer `possessions(state)` or `health(state)`, for traces; `draw_changing(state)`,
/// which leaves out its scenery and so makes filming cheap; the two halves of that, `redraw_resting(state)` and
/// `draw_moving(state, figures)`, for a Glance; and `note_rules(state)` with `has_fired(state, rule)`.
template <Game G>
class PlaybackOf final : public Playback {
public:
    PlaybackOf(const G& game, Seed seed) : game_(game), state_(game.start(seed)) {
        if constexpr (kNotesRules) game_.note_rules(state_);
    }

    void step(Action action) override {
        events_.clear();
        game_.step(state_, action, events_);
    }
    [[nodiscard]] std::unique_ptr<Playback> copy() const override { return std::make_unique<PlaybackOf>(*this); }

    [[nodiscard]] Outcome outcome() const override { return game_.outcome(state_); }
    [[nodiscard]] double score() const override { return game_.score(state_); }
    [[nodiscard]] Tile avatar_tile() const override { return game_.avatar_tile(state_); }
    [[nodiscard]] Mishap mishap() const override { return troupe::mishap(game_, state_); }
    [[nodiscard]] const Events& events() const override { return events_; }
    [[nodiscard]] std::vector<Figure> figures() const override { return game_.draw(state_); }

    [[nodiscard]] Possessions possessions() const override {
        if constexpr (requires { game_.possessions(state_).amounts; }) {
            return game_.possessions(state_);
        } else if constexpr (requires { game_.health(state_); }) {
            return {.alive = avatar_tile() != kNoTile, .health = static_cast<std::int32_t>(game_.health(state_))};
        } else {
            return {.alive = avatar_tile() != kNoTile};
        }
    }

    [[nodiscard]] std::vector<Figure> changing_figures() const override {
        if constexpr (requires { game_.draw_changing(state_); }) {
            return game_.draw_changing(state_);
        } else {
            return figures();
        }
    }

    void look(Glance& glance) override {
        if constexpr (requires { game_.draw_moving(state_, glance.moving); }) {
            glance.resting = game_.redraw_resting(state_);
            glance.moving.clear();
            game_.draw_moving(state_, glance.moving);
        } else {
            Playback::look(glance);
        }
    }

    [[nodiscard]] bool has_fired([[maybe_unused]] std::size_t rule) const override {
        if constexpr (kNotesRules) {
            return game_.has_fired(state_, rule);
        } else {
            return false;
        }
    }

private:
    static constexpr bool kNotesRules = requires(const G game, typename G::State state) { game.note_rules(state); };

    const G& game_;
    typename G::State state_;
    Events events_;
};

/// The playback, which then keeps alive what it points into.
[[nodiscard]] inline std::shared_ptr<Playback> keeping(std::shared_ptr<const void> owner,
                                                       std::unique_ptr<Playback> playback) {
    return {playback.release(), [owner = std::move(owner)](const Playback* ended) { delete ended; }};
}

}  // namespace troupe
