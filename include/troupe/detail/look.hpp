#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "core/game.hpp"

/// For playing any Game at random, and comparing what comes of it.
namespace troupe::detail {

/// All that the Game concept shows of a state.
struct Look {
    template <Game G>
    Look(const G& game, const typename G::State& state, const Events& happened = {})
        : score(game.score(state)),
          outcome(game.outcome(state)),
          tile(game.avatar_tile(state)),
          figures(game.draw(state)) {
        const auto& offered = game.actions(state);
        const std::span<const Action> span = offered;
        actions.assign(span.begin(), span.end());
        for (TypeId type = 0; type < std::ssize(game.info().types); ++type) alive.push_back(game.is_alive(state, type));
        for (const Event& event : happened)
            events.emplace_back(event.actor, event.other, event.hit, event.tile, event.x, event.y);
    }

    friend bool operator==(const Look&, const Look&) = default;

    double score;
    Outcome outcome;
    Tile tile;
    std::vector<Figure> figures;
    std::vector<Action> actions;
    std::vector<bool> alive;  ///< by type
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

}  // namespace troupe::detail
