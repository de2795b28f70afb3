#pragma once

#include "core/json/reader.hpp"
#include "games/editors/drawing.hpp"

/// The editor's map that a search began from, as its archive holds it, so that new levels can be written like it.
namespace troupe::levels {

[[nodiscard]] Json map_json(const editors::Drawing& map);

/// Throws InputError.
[[nodiscard]] editors::Drawing stored_map(const JsonField& field);

}  // namespace troupe::levels
