#pragma once

// The test that troupe puts its own games to. It needs no test framework.

#include <exception>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "troupe/detail/promises.hpp"

namespace troupe {

/// How hard to try.
struct Conformance {
    int games = 20;
    int most_ticks = 10'000;  ///< of each
    Seed seed = 1;            ///< of the first; the others count up from it
};

/// Plays a level at random, and says in words which promises of the Game concept are broken, and where.
/// It is empty for a sound game. It ends with the first tick that breaks any.
template <Game G>
[[nodiscard]] std::vector<std::string> broken_promises(const G& game, const Conformance& effort = {}) {
    // If chance has shown itself in this many games, it would have shown itself after a sound reseed too.
    constexpr int kEnoughChance = 10;

    detail::Breaches breaches;
    try {
        detail::check_info(game.info(), breaches);
        if constexpr (requires { game.roles(); }) {
            breaches.require(game.roles().size() == game.info().types.size(), "roles() must have one for each type");
        }
        detail::Audit<G> audit(game, effort.most_ticks, breaches);
        int by_seed = 0;
        bool by_reseed = false;
        for (int number = 0; number < effort.games && breaches.found.empty(); ++number) {
            const Seed seed = effort.seed + number;
            audit.play(seed);
            if (by_reseed || effort.games < kEnoughChance || !breaches.found.empty()) continue;
            const typename G::State start = game.start(seed);
            typename G::State reseeded = start;
            game.reseed(reseeded, derive(seed, 0));
            by_reseed = audit.diverge(start, reseeded, seed);
            by_seed += audit.diverge(start, game.start(derive(seed, 0)), seed) ? 1 : 0;
        }
        breaches.place.clear();
        breaches.require(by_reseed || by_seed < kEnoughChance,
                         "reseed() must replace the dice, or agents foresee them");
    } catch (const std::exception& failure) {
        breaches.found.push_back(std::string("a game must not throw, and threw: ") + failure.what() + breaches.place);
    }
    return breaches.found;
}

}  // namespace troupe
