#pragma once

#include <span>
#include <string_view>

#include "games/vgdl/text/detail/outline.hpp"

namespace troupe::vgdl::detail {

/// Gives each declaration its parent: the nearest earlier one that is less deeply indented.
///
/// A tab is one column to GVGAI, eight to py-vgdl and four to many editors. The first of these widths at which the
/// lines are in tidy columns counts, and failing that GVGAI's. It is a warning if the choice is in doubt.
void nest(std::span<Declaration> sprites, std::string_view section_indent, Reporter& report);

}  // namespace troupe::vgdl::detail
