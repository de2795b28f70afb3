#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "games/generators/tile_map.hpp"

namespace troupe::report {

/// The bytes of a PNG file, in which a tile is a square of `pixels` a side.
/// Grounds differ in lightness and the things on them in shape, so no colour has to be told from another.
[[nodiscard]] std::string level_png(const generators::TileMap& map, int pixels);

/// As above, with tiles of 16 pixels, or smaller ones if the picture would pass 1,536 pixels a side.
[[nodiscard]] std::string level_png(const generators::TileMap& map);

/// Whether the file has the same pixels. Its bytes depend on the library that packed them.
[[nodiscard]] bool shows_same(const std::filesystem::path& file, std::string_view png);

}  // namespace troupe::report
