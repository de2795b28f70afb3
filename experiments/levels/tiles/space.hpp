#pragma once

#include <filesystem>
#include <memory>

#include "experiments/detail/json_field.hpp"
#include "experiments/levels/space.hpp"
#include "experiments/means.hpp"

/// The levels that tile edits reach from a designer's own. Both throw InputError.
namespace troupe::levels::tiles {

[[nodiscard]] std::unique_ptr<LevelSpace> from_config(const detail::JsonField& config,
                                                      const std::filesystem::path& folder, const Means& means);
[[nodiscard]] std::unique_ptr<LevelSpace> from_archive(const detail::JsonField& archive, const Means& means);

}  // namespace troupe::levels::tiles
