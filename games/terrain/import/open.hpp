#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "games/terrain/layout.hpp"

namespace troupe::terrain {

struct ImportOptions {
    /// The nodes of a glTF file that only group others: each of their children is an object of its own.
    std::vector<std::string> groups;
    /// Told of what was read but may not be what the designer meant. It may be empty.
    std::function<void(const std::string&)> warn;
};

/// The level that `world` names: a built-in world, or a .json, .gltf or .glb file, whose path starts from `folder`.
/// Throws InputError. Whether the spawns stand on walkable ground is for World to check.
[[nodiscard]] Layout open_layout(std::string_view world, const std::filesystem::path& folder,
                                 const ImportOptions& options = {});

}  // namespace troupe::terrain
