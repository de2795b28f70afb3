#pragma once

#include <vector>

#include "arena/load.hpp"
#include "games/editors/spelling.hpp"

/// Games that are written in VGDL. These are as their namesakes in arena/load.hpp.
namespace troupe::vgdl {

[[nodiscard]] LoadedGame load(const GameSources& sources, const Means& means, const Purpose& purpose);

[[nodiscard]] editors::Alphabet alphabet_of(const Source& game);

[[nodiscard]] std::vector<Flaw> flaws_of_rules(const Source& game, const Means& means);

}  // namespace troupe::vgdl
