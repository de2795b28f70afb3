#pragma once

#include <string>
#include <vector>

#include "core/evaluator.hpp"
#include "core/game.hpp"
#include "core/role.hpp"
#include "experiments/arena.hpp"

/// What it takes to show a level and its games without the game's rules.
namespace troupe {

struct SpriteKind {
    std::string name;
    Role role = Role::other;

    friend bool operator==(const SpriteKind&, const SpriteKind&) = default;
};

/// A level before its first tick.
struct Scene {
    int width = 0;  ///< in tiles
    int height = 0;
    int tile_size = 1;              ///< in pixels
    std::vector<SpriteKind> kinds;  ///< by TypeId
    std::vector<Figure> figures;

    friend bool operator==(const Scene&, const Scene&) = default;
};

[[nodiscard]] Scene scene_of(const Arena& arena);

/// One game, frame by frame.
struct Footage {
    int ticks = 0;  ///< of the game
    int shown = 0;  ///< of those, how many `frames` holds: the first, and all unless there was no room
    Outcome outcome = Outcome::running;
    double score = 0;
    std::string frames;  ///< packed as text, as docs/reports.md describes

    friend bool operator==(const Footage&, const Footage&) = default;
};

/// By Outcome.
inline const std::vector<std::string> kOutcomeNames = {"running", "win", "loss"};

/// Plays a recording back, and keeps as much of it as fits in `most_bytes` of frames: none, if not even the start does.
[[nodiscard]] Footage film(const Arena& arena, const Recording& recording, std::size_t most_bytes);

}  // namespace troupe
