#pragma once

#include <string>

#include "core/json/reader.hpp"

namespace troupe::editors {

[[nodiscard]] bool is_xml(const std::string& text);

/// A map, a tileset or a template of Tiled's, in the shape of its JSON form whichever form it has. Throws InputError.
[[nodiscard]] JsonField tiled_document(const std::string& name, const std::string& text);

}  // namespace troupe::editors
