#pragma once

#include <filesystem>
#include <memory>

#include "arena/means.hpp"
#include "core/json/reader.hpp"
#include "experiments/levels/space.hpp"

/// The levels that tile edits reach from a designer's own. Both throw InputError.
namespace troupe::levels::tiles {

[[nodiscard]] std::unique_ptr<LevelSpace> from_config(const JsonField& config, const std::filesystem::path& folder,
                                                      const Means& means);
[[nodiscard]] std::unique_ptr<LevelSpace> from_archive(const JsonField& archive, const Means& means);

}  // namespace troupe::levels::tiles
