#pragma once

#include "games/editors/detail/folder.hpp"
#include "games/editors/maps.hpp"

namespace troupe::editors {

[[nodiscard]] std::vector<Drawing> read_ldtk(Folder& folder, const std::string& name, const std::string& part);
[[nodiscard]] std::string ldtk_with_remarks(std::span<const Remarks> levels, const Relocation& relocation);
[[nodiscard]] std::string painted_ldtk(const Drawing& model, const Painting& painting);

}  // namespace troupe::editors
