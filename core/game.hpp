#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/random.hpp"

namespace troupe {

/// A kind of thing in a game: an index into GameInfo::types.
using TypeId = std::int32_t;

/// A tile of the level: row × width + column.
using Tile = std::int32_t;
inline constexpr Tile kNoTile = -1;

/// What a player can do in a tick. Its meaning is the game's own, but 0 is always "do nothing".
using Action = std::int32_t;
inline constexpr Action kWait = 0;

enum class Outcome : std::int32_t { running, win, loss };

/// The avatar touched something (a collision), or something that the avatar made did (a hit).
struct Event {
    TypeId actor = 0;  ///< the avatar, or what it made
    TypeId other = 0;
    bool hit = false;
    Tile tile = kNoTile;  ///< where the actor was afterwards; kNoTile if off the map
    std::int32_t x = 0;   ///< the same place, in pixels
    std::int32_t y = 0;
};
using Events = std::vector<Event>;

/// One thing to draw, by its top-left corner in pixels.
struct Figure {
    TypeId type = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend auto operator<=>(const Figure&, const Figure&) = default;
};

/// What the avatar has.
struct Possessions {
    bool alive = false;
    std::int32_t health = 0;
    std::vector<std::int32_t> amounts;  ///< by type
};

struct TypeInfo {
    std::string name;
    bool discoverable = true;  ///< false for the avatar, for hidden things, and for what can never appear
    bool enemy = false;        ///< a hit on it is a kill
    bool item = false;         ///< a collision with it collects it
    bool touchable = true;     ///< false if no collision with it is ever reported
    bool hittable = true;      ///< false if no hit on it is ever reported
};

/// What never changes in one level of a game.
struct GameInfo {
    int width = 0;  ///< in tiles
    int height = 0;
    int tile_size = 1;  ///< in pixels
    int last_tick = 0;  ///< no game goes on after this tick, counted from 0
    std::vector<TypeInfo> types;
    std::vector<bool> navigable;  ///< by tile: whether the avatar can ever stand there
};

/// A tile game that can be copied and stepped. The game holds the rules and the level, and threads share it.
/// A State holds all that changes, its dice included.
template <class G>
concept Game = std::copyable<typename G::State> &&
               requires(const G game, typename G::State state, const typename G::State seen, Events events) {
                   { game.info() } -> std::same_as<const GameInfo&>;
                   { game.start(Seed{}) } -> std::same_as<typename G::State>;
                   /// Gives a copy new dice, so that it says nothing about the original's future.
                   game.reseed(state, Seed{});
                   /// What the player may do besides waiting; nothing while the avatar is dead.
                   { game.actions(seen) } -> std::convertible_to<std::span<const Action>>;
                   /// Plays one tick of a running game and appends its events to `events`, which is empty.
                   /// An action that is not on offer counts as waiting.
                   game.step(state, Action{}, events);
                   { game.score(seen) } -> std::convertible_to<double>;
                   { game.outcome(seen) } -> std::same_as<Outcome>;
                   /// kNoTile if the avatar is dead or off the map.
                   { game.avatar_tile(seen) } -> std::same_as<Tile>;
                   /// Whether anything of this type exists.
                   { game.is_alive(seen, TypeId{}) } -> std::same_as<bool>;
                   { game.draw(seen) } -> std::same_as<std::vector<Figure>>;
               };

/// Makes `copy` equal to `original` again. They were equal once, and only `copy` has changed since.
/// A game may offer a `rewind` of its own that undoes only what changed.
template <Game G>
void rewind(const G& game, typename G::State& copy, const typename G::State& original) {
    if constexpr (requires { game.rewind(copy, original); }) {
        game.rewind(copy, original);
    } else {
        copy = original;
    }
}

/// Why a game ended outside its own rules.
struct Mishap {
    std::string message;  ///< empty if it did not
    bool fatal = false;   ///< the rules are at fault; otherwise the game met a limit, and counts as lost
};

/// A game whose rules can go wrong may offer `mishap(state)`.
template <Game G>
[[nodiscard]] Mishap mishap(const G& game, const typename G::State& state) {
    if constexpr (requires { game.mishap(state); }) {
        return game.mishap(state);
    } else {
        return {};
    }
}

}  // namespace troupe
