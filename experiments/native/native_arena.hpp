#pragma once

#include "experiments/game_arena.hpp"
#include "experiments/native/games.hpp"

namespace troupe {
namespace detail {

/// G, with the user's choice of enemies and items.
template <Game G>
class Categorised : public G {
public:
    Categorised(G game, const Categories& categories)
        : G(std::move(game)), categorised_(with_categories(G::info(), categories)) {}

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): a Game is never used through its base
    [[nodiscard]] const GameInfo& info() const { return categorised_; }

private:
    GameInfo categorised_;
};

template <Game G>
class NativePlayback final : public PlaybackOf<G>, public HealthGauge {
public:
    using PlaybackOf<G>::PlaybackOf;

    [[nodiscard]] std::vector<Figure> changing_figures() const override {
        if constexpr (requires { this->game_->draw_changing(this->state_); }) {
            return this->game_->draw_changing(this->state_);
        } else {
            return this->figures();
        }
    }

    [[nodiscard]] int health() const override {
        if constexpr (requires { this->game_->health(this->state_); }) {
            return this->game_->health(this->state_);
        } else {
            return 0;
        }
    }
};

}  // namespace detail

/// For NativeGame::make_arena. The game may offer `health(state)`, for traces, and `draw_changing(state)`, which
/// leaves out its scenery and so makes filming cheap.
template <Game G>
[[nodiscard]] Arena make_native_arena(G game, const Categories& categories) {
    using Played = detail::Categorised<G>;
    const auto shared = std::make_shared<const Played>(std::move(game), categories);
    Arena arena = empty_arena(shared->info());
    arena.roles = roles_of(*shared);
    arena.play = [shared](const Player& player, Seed seed) { return play_episode(*shared, player, seed); };
    arena.start = [shared](Seed seed) { return std::make_unique<detail::NativePlayback<Played>>(shared, seed); };
    return arena;
}

}  // namespace troupe
