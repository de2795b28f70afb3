#pragma once

#include <span>
#include <string_view>

#include "games/vgdl/text/detail/outline.hpp"

namespace troupe::vgdl::detail {

/// Gives each declaration its parent: the nearest earlier one that is less deeply indented.
///
/// A tab is one column to GVGAI, eight to py-vgdl and four to many editors. Another width than GVGAI's counts only
/// if it alone puts the lines in tidy columns, and the fewer the better. It is a warning if the choice is in doubt.
void nest(std::span<Declaration> sprites, std::string_view section_indent, Reporter& report);

}  // namespace troupe::vgdl::detail
