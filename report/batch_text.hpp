#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "experiments/levels/generate.hpp"

/// What `troupe generate` prints.
namespace troupe::report {

/// The measures if there are any, and the files; with neither, the levels, with a blank line between them.
[[nodiscard]] std::string batch_text(const levels::LevelBatch& batch, std::span<const std::filesystem::path> files);
[[nodiscard]] std::string batch_json(const levels::LevelBatch& batch, std::span<const std::filesystem::path> files);

[[nodiscard]] std::string parameters_text(const generators::Recipe& recipe);
[[nodiscard]] std::string parameters_json(const generators::Recipe& recipe);

}  // namespace troupe::report
