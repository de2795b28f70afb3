#pragma once

#include <string>

#include "games/editors/spelling.hpp"

namespace troupe::editors {

/// A level's rows as the text of a map like the model, painted with what the model paints those sprites with.
/// Throws InputError if it would not read back as the same level.
[[nodiscard]] std::string map_of(const std::string& rows, const Drawing& model, const Alphabet& alphabet);

}  // namespace troupe::editors
