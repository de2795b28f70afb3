#pragma once

#include "core/json/reader.hpp"
#include "core/json/writer.hpp"
#include "games/terrain/layout.hpp"

namespace troupe::explorer {

/// A level as results hold it, exact to the bit: name, width, depth, origin [x, z], types, spawns [[x, z]...], objects
/// [[type, x, z, r, h]...], and the grids heights, light and blocked. A grid is base64 of a zlib stream of its
/// values in Layout's order: little-endian 32-bit floats, or bytes for blocked. An empty grid is null.
[[nodiscard]] Json layout_json(const terrain::Layout& layout);

/// The reverse. Throws InputError, and unpacks no more than the stated width and depth call for.
[[nodiscard]] terrain::Layout read_layout(const JsonField& field);

}  // namespace troupe::explorer
