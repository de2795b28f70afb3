#pragma once

#include <tuple>
#include <vector>

#include <doctest/doctest.h>

#include "core/game.hpp"

/// What every Game must do, written once.
namespace troupe::testing {

/// All that the Game concept shows of a state.
struct Look {
    template <Game G>
    Look(const G& game, const typename G::State& state, const Events& happened = {})
        : score(game.score(state)),
          outcome(game.outcome(state)),
          tile(game.avatar_tile(state)),
          figures(game.draw(state)) {
        for (const Event& event : happened)
            events.emplace_back(event.actor, event.other, event.hit, event.tile, event.x, event.y);
    }

    friend bool operator==(const Look&, const Look&) = default;

    double score;
    Outcome outcome;
    Tile tile;
    std::vector<Figure> figures;
    std::vector<std::tuple<TypeId, TypeId, bool, Tile, int, int>> events;
};

template <Game G>
Look step_and_look(const G& game, typename G::State& state, Action action) {
    Events events;
    game.step(state, action, events);
    return {game, state, events};
}

/// Random play that keeps an action for a few ticks, and so gets further than one that does not.
class StickyPlayer {
public:
    explicit StickyPlayer(Seed seed) : random_(seed) {}

    Action operator()(std::span<const Action> actions) {
        if (actions.empty()) return kWait;
        if (random_.below(3) == 0) action_ = actions[random_.below(static_cast<std::uint32_t>(actions.size()))];
        return action_;
    }

private:
    Random random_;
    Action action_ = kWait;
};

/// Along a random game: a copy given the same action stays equal, stepping it leaves the original alone, and one that
/// has wandered off and been rewound is as good as new.
template <Game G>
void check_copies(const G& game, Seed seed, int ticks) {
    StickyPlayer player(seed);
    auto state = game.start(seed);
    auto reused = state;
    for (int tick = 0; tick < ticks && game.outcome(state) == Outcome::running; ++tick) {
        CAPTURE(tick);
        const Look before(game, state);
        game.reseed(reused, derive(seed, tick));
        for (int ahead = 0; ahead < tick % 7 && game.outcome(reused) == Outcome::running; ++ahead) {
            Events events;
            game.step(reused, player(game.actions(reused)), events);
        }
        troupe::rewind(game, reused, state);

        const Action action = player(game.actions(state));
        auto copy = state;
        const Look copied = step_and_look(game, copy, action);
        const Look rewound = step_and_look(game, reused, action);
        REQUIRE((Look(game, state) == before));
        const Look real = step_and_look(game, state, action);
        REQUIRE((copied == real));
        REQUIRE((rewound == real));
    }
}

}  // namespace troupe::testing
