#pragma once

#include <filesystem>
#include <memory>

#include "core/json/reader.hpp"
#include "experiments/levels/space.hpp"

/// The star hunt levels that a generator makes, as its parameters and seeds vary. All throw InputError.
namespace troupe::levels::parameters {

/// Whether a config names a generator, or star hunt without a level.
[[nodiscard]] bool is_asked_for(const JsonField& config);

[[nodiscard]] std::unique_ptr<LevelSpace> from_config(const JsonField& config, const std::filesystem::path& folder,
                                                      const Means& means);
[[nodiscard]] std::unique_ptr<LevelSpace> from_archive(const JsonField& archive, const Means& means);

}  // namespace troupe::levels::parameters
