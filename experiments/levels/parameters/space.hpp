#pragma once

#include <filesystem>
#include <memory>

#include "experiments/detail/json_field.hpp"
#include "experiments/levels/space.hpp"

/// The star hunt levels that a generator makes, as its parameters and seeds vary. All throw InputError.
namespace troupe::levels::parameters {

/// Whether a config names a generator, or star hunt without a level.
[[nodiscard]] bool is_asked_for(const detail::JsonField& config);

[[nodiscard]] std::unique_ptr<LevelSpace> from_config(const detail::JsonField& config,
                                                      const std::filesystem::path& folder);
[[nodiscard]] std::unique_ptr<LevelSpace> from_archive(const detail::JsonField& archive);

}  // namespace troupe::levels::parameters
