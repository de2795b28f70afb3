#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "experiments/compare/comparison.hpp"

/// What `troupe compare` prints and writes.
namespace troupe::report {

inline constexpr std::string_view kComparisonPage = "comparison.html";
/// Every such page holds it.
inline constexpr std::string_view kComparisonMark = "troupe-comparison-page";

[[nodiscard]] std::string comparison_text(const compare::Comparison& comparison, const std::filesystem::path& page);
[[nodiscard]] std::string comparison_json(const compare::Comparison& comparison, const std::filesystem::path& page);
[[nodiscard]] std::string comparison_html(const compare::Comparison& comparison);

}  // namespace troupe::report
