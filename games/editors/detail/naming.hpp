#pragma once

#include <optional>

#include "games/editors/spelling.hpp"

namespace troupe::editors {

using Sprites = std::vector<std::size_t>;

/// By label: the sprites that it stands for, or nothing if none is known. Throws InputError for a bad kSpritesFile.
[[nodiscard]] std::vector<std::optional<Sprites>> sprites_of_labels(const Drawing& drawing, const Alphabet& alphabet);

}  // namespace troupe::editors
