#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "core/json/reader.hpp"
#include "core/role.hpp"
#include "core/state_key.hpp"

/// What a game in another process says, as docs/protocol.md gives it. All that reads throws InputError.
namespace troupe::remote {

/// Places are in tiles there, and may lie between them. Here they are in so many pixels to a tile.
inline constexpr int kTileSize = 16;

/// What a game declares of itself.
struct Cast {
    std::vector<std::string> actions;  ///< by Action, with waiting first
    std::vector<std::string> kinds;
    std::vector<Role> roles;  ///< by kind
    TypeId avatar = 0;
    bool restores = false;
    bool has_keys = false;
    bool reseeds = false;
    bool uses_dice = true;
};

/// What never changes in a level.
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<Figure> scenery;
};

/// A game at its start, or after a step.
struct Frame {
    std::array<double, 2> place{};  ///< the avatar's
    Tile tile = kNoTile;
    bool is_dead = false;
    double score = 0;
    Outcome outcome = Outcome::running;
    Events events;
    std::vector<Figure> things;  ///< the avatar among them, if they were asked for
    StateKey key;
    std::optional<std::string> saved;
};

/// What frames are to hold beyond the usual.
struct Extras {
    bool things = false;
    bool key = false;  ///< only with the things
    bool saved = false;
};

[[nodiscard]] Cast read_cast(const JsonField& answer);
[[nodiscard]] Grid read_grid(const JsonField& answer, const Cast& cast);
[[nodiscard]] Frame read_frame(const JsonField& field, const Cast& cast, const Grid& grid, Extras extras);

/// From 0 to 2³¹ − 1, which any language holds. An action log keeps enough of a seed to give the same.
[[nodiscard]] constexpr std::int32_t seed_to_send(Seed seed) { return static_cast<std::int32_t>(seed & 0x7FFF'FFFF); }

}  // namespace troupe::remote
