#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "games/terrain/layout.hpp"

namespace troupe::terrain::importing {

using Warn = std::function<void(const std::string&)>;

/// The level that a JSON file describes, with the images and the object list that it names: see
/// docs/explorers-import.md. Throws InputError.
[[nodiscard]] Layout read_level_file(const std::filesystem::path& path, const Warn& warn);

}  // namespace troupe::terrain::importing
