#pragma once

#include "arena/load.hpp"
#include "games/editors/spelling.hpp"

/// Games that run in another process. All of it throws InputError.
namespace troupe::remote {

[[nodiscard]] editors::Alphabet alphabet_of(const Source& game, const Means& means);

[[nodiscard]] LoadedGame load(const GameSources& sources, const Means& means, const Categories& categories);

}  // namespace troupe::remote
