#pragma once

#include <string_view>

namespace troupe::generators::detail {

inline constexpr std::string_view kRecipeFormat = "troupe-generator";
inline constexpr int kRecipeVersion = 1;

}  // namespace troupe::generators::detail
