#pragma once

#include <cstdint>
#include <vector>

#include "core/game.hpp"
#include "core/random.hpp"
#include "games/generators/tile_map.hpp"

namespace troupe::starhunt {
class Game;
}

/// A player of star hunt that knows only what it has seen, and where the compass points.
namespace troupe::scout {

inline constexpr int kMostSight = 64;
inline constexpr double kMostCaution = 16;

/// The defaults are the plain scout.
struct Traits {
    int sight = 7;         ///< it sees this many tiles each way, through walls; 1 to kMostSight
    double caution = 3;    ///< the cost of a step on an unknown tile, where known floor costs 1; 1 to kMostCaution
    double retention = 1;  ///< the chance that a tile is still known in the next play
    double whim = 0;       ///< the chance, each tick, of a random action
    double dash = 0;       ///< the chance of dashing when the route runs straight; 0 to 1
    double wariness = 0;   ///< how far it goes to steer round the enemies in sight; 0 to 1
};

/// Sight 5 to 9, caution 1 to 4, retention 0.6 to 1 and whim 0 to 0.1, each uniform.
[[nodiscard]] Traits draw_participant(Seed seed);

/// By tile, 1 if it is known. It belongs to one level, and is empty before the first play there.
using Memory = std::vector<std::uint8_t>;

struct Play {
    int ticks = 0;
    int deaths = 0;
    int damage = 0;
    bool finished = false;
    double newness = 0;  ///< the share of the tiles seen that were not in memory at the start
    int maze_ticks = 0;
    std::vector<Tile> visited;    ///< each once, in the order first stood on
    std::vector<Action> actions;  ///< one a tick, for starhunt::Game
};

/// Plays until both stars are taken or time is up. It first forgets part of `memory`, then adds what it sees.
/// The seed also chooses among routes of equal cost, so even the plain scout's plays differ.
/// Throws InputError if a trait is out of range.
[[nodiscard]] Play play(const starhunt::Game& game, const Traits& traits, Seed seed, Memory& memory);
/// A first play.
[[nodiscard]] Play play(const starhunt::Game& game, const Traits& traits, Seed seed);

/// These set the game up first.
[[nodiscard]] Play play(const generators::TileMap& map, const Traits& traits, Seed seed, Memory& memory);
[[nodiscard]] Play play(const generators::TileMap& map, const Traits& traits, Seed seed);

}  // namespace troupe::scout
