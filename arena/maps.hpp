#pragma once

#include "arena/means.hpp"
#include "games/editors/spelling.hpp"
#include "games/source.hpp"

/// Levels from editors, for a game of any origin. All of it throws InputError.
namespace troupe {

[[nodiscard]] editors::Alphabet alphabet_of(const Source& game, const Means& means);

/// For a level that has a drawing. The means hear of what is left out, which is an error if they are strict.
[[nodiscard]] editors::Spelling spelling_of(const Source& level, const editors::Alphabet& alphabet, const Means& means);

/// The level as nothing but rows of the game's own characters, whatever it came from.
[[nodiscard]] Source in_rows(const Source& game, const Source& level, const Means& means);

}  // namespace troupe
