#pragma once

#include <functional>
#include <string>

#include "core/evaluator.hpp"
#include "experiments/vgdl_arena.hpp"

namespace troupe {

/// Makes the arena of any level of one game. It is cheap and silent, and any number of threads may call it at once.
/// Throws InputError for a bad level. An arena may outlive its maker.
using ArenaMaker = std::function<Arena(const Source& level)>;

/// Reads a game's rules, VGDL or native, and chooses and compiles its engine, all once. The level serves for that
/// choice, and only its warnings are given. Throws as make_vgdl_arena does.
[[nodiscard]] ArenaMaker bind_game(const GameSources& game_and_a_first_level, const ArenaOptions& options);

/// The action log of one play of `game`, as `troupe replay` reads it. It keeps the low 32 bits of the seed, which are
/// all that a game may use.
[[nodiscard]] std::string proof_text(const Source& game, const Recording& recording, bool won, double score);

/// Throws InputError.
[[nodiscard]] Recording read_proof(const Source& game, const Source& log);

}  // namespace troupe
