#pragma once

#include <algorithm>
#include <array>

#include "core/game.hpp"

namespace troupe::testing {

/// A game written by hand, with nothing of VGDL in it: a corridor with a coin, a wandering rat, and a door at the far
/// end. The coin scores 1, a swipe at the rat from next to it scores 2, and the door wins.
class TinyGame {
public:
    enum Type : TypeId { kHero, kWall, kCoin, kRat, kDoor, kBlade };
    enum Move : Action { kLeft = 1, kRight, kSwipe };
    static constexpr int kLength = 16, kStart = 3, kCoinAt = 1, kLastTick = 79;

    struct State {
        int hero = kStart;
        int rat = 9;  // or kNoTile
        bool coin = true;
        int score = 0;
        int tick = 0;
        Outcome outcome = Outcome::running;
        Random dice{0};
    };

    [[nodiscard]] const GameInfo& info() const { return info_; }
    [[nodiscard]] static State start(Seed seed) { return {.dice = Random(seed)}; }
    static void reseed(State& state, Seed seed) { state.dice = Random(seed); }
    [[nodiscard]] static std::span<const Action> actions(const State& /*state*/) { return kActions; }

    static void step(State& state, Action action, Events& events) {
        if (action == kLeft && state.hero == 0) events.push_back({kHero, kWall, false, 0});
        state.hero = std::max(0, state.hero + (action == kRight ? 1 : 0) - (action == kLeft ? 1 : 0));
        if (state.coin && state.hero == kCoinAt) {
            state.coin = false;
            state.score += 1;
            events.push_back({kHero, kCoin, false, state.hero});
        }
        if (state.rat != kNoTile && action == kSwipe && std::abs(state.rat - state.hero) <= 1) {
            events.push_back({kBlade, kRat, true, state.rat});
            state.rat = kNoTile;
            state.score += 2;
        }
        if (state.rat != kNoTile) state.rat = std::clamp(state.rat - 1 + static_cast<int>(state.dice.below(3)), 6, 11);
        if (state.tick++ == kLastTick) state.outcome = Outcome::loss;
        if (state.hero == kLength - 1) {
            events.push_back({kHero, kDoor, false, state.hero});
            state.outcome = Outcome::win;
        }
    }

    [[nodiscard]] static double score(const State& state) { return state.score; }
    [[nodiscard]] static Outcome outcome(const State& state) { return state.outcome; }
    [[nodiscard]] static Tile avatar_tile(const State& state) { return state.hero; }
    [[nodiscard]] static bool is_alive(const State& state, TypeId type) {
        return type == kCoin ? state.coin : type != kBlade && (type != kRat || state.rat != kNoTile);
    }
    [[nodiscard]] static std::vector<Figure> draw(const State& state) {
        std::vector<Figure> figures{{kHero, state.hero, 0}, {kDoor, kLength - 1, 0}};
        if (state.coin) figures.push_back({kCoin, kCoinAt, 0});
        if (state.rat != kNoTile) figures.push_back({kRat, state.rat, 0});
        return figures;
    }

private:
    static constexpr std::array<Action, 3> kActions{kLeft, kRight, kSwipe};

    GameInfo info_{.width = kLength,
                   .height = 1,
                   .last_tick = kLastTick,
                   .types = {{.name = "hero", .discoverable = false},
                             {.name = "wall"},
                             {.name = "coin", .item = true},
                             {.name = "rat", .enemy = true},
                             {.name = "door"},
                             {.name = "blade"}},
                   .navigable = std::vector<bool>(kLength, true)};
};

static_assert(Game<TinyGame>);

}  // namespace troupe::testing
