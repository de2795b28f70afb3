#pragma once

#include <filesystem>

#include "games/terrain/layout.hpp"

namespace troupe::terrain {

struct ImportOptions;

/// The level in a glTF 2.0 file (.glb or .gltf), by the rules in docs/explorers.md. It reads no file outside that
/// file's folder, and decodes no image. Throws InputError.
[[nodiscard]] Layout read_gltf(const std::filesystem::path& path, const ImportOptions& options);

}  // namespace troupe::terrain
