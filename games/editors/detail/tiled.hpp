#pragma once

#include "games/editors/detail/folder.hpp"
#include "games/editors/maps.hpp"

namespace troupe::editors {

[[nodiscard]] Drawing read_tiled(Folder& folder, const std::string& name);
[[nodiscard]] std::string tiled_with_remarks(const Remarks& level, const Relocation& relocation);
[[nodiscard]] std::string painted_tiled(const Drawing& model, const Painting& painting, const Relocation& relocation);

}  // namespace troupe::editors
