#pragma once

#include "agents/episode.hpp"
#include "experiments/vgdl/kernel.hpp"

namespace troupe::vgdl {

/// The kernel of an Engine or of the Interpreter.
template <Game G>
class KernelOf final : public Kernel {
public:
    explicit KernelOf(const auto&... arguments) : game_(arguments...) {}

    [[nodiscard]] Episode play(const Player& player, Seed seed) const override {
        return play_episode(game_, player, seed);
    }

    [[nodiscard]] Match* start(Seed seed) const override { return new OwnMatch(game_, seed); }

private:
    class OwnMatch final : public Match {
    public:
        OwnMatch(const G& game, Seed seed) : game_(game), state_(game.start(seed)) {}

        [[nodiscard]] bool running() const override { return game_.outcome(state_) == Outcome::running; }

        void step(Action action) override {
            events_.clear();
            game_.step(state_, action, events_);
        }

        [[nodiscard]] Frame frame() const override {
            return {game_.score(state_), game_.outcome(state_), game_.possessions(state_), game_.draw(state_), events_,
                    game_.mishap(state_)};
        }

    private:
        const G& game_;
        typename G::State state_;
        Events events_;
    };

    G game_;
};

}  // namespace troupe::vgdl
