#pragma once

#include <string>

#include "arena/loaded_game.hpp"
#include "core/evaluator.hpp"

/// Action logs, as `troupe replay` reads them.
namespace troupe {

/// It keeps the low 32 bits of the seed, which are all that a game may use.
[[nodiscard]] std::string proof_text(const LoadedGame& game, const Recording& recording, bool won, double score);

/// Throws InputError.
[[nodiscard]] Recording read_proof(const LoadedGame& game, const Source& log);

}  // namespace troupe
