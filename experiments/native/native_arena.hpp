#pragma once

#include "experiments/additions.hpp"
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

/// All but Arena::play.
template <Game G>
[[nodiscard]] Arena playback_arena(const std::shared_ptr<const G>& game) {
    Arena arena = empty_arena(game->info());
    arena.roles = roles_of(*game);
    arena.start = [game](Seed seed) { return std::make_unique<NativePlayback<G>>(game, seed); };
    return arena;
}

}  // namespace detail

/// For NativeGame::make_arena. The game may offer `health(state)`, for traces, and `draw_changing(state)`, which
/// leaves out its scenery and so makes filming cheap.
template <Game G>
[[nodiscard]] Arena make_native_arena(G game, const Categories& categories) {
    const auto shared = std::make_shared<const detail::Categorised<G>>(std::move(game), categories);
    Arena arena = detail::playback_arena(shared);
    arena.play = [shared](const Player& player, Seed seed) { return play_episode(*shared, player, seed); };
    give_own_team(arena, shared);
    return arena;
}

}  // namespace troupe
