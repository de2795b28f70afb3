#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "games/source.hpp"

/// Reading the texts that have a character for each tile.
namespace troupe::generators::detail {

inline constexpr std::string_view kLevelLetters = ".,~^#x*eA";

/// Every line, less the white space at its end. Letters take the case that they have in `alphabet`.
/// Throws InputError for a character outside it, or beyond kLongestSide.
[[nodiscard]] std::vector<std::string> read_ragged_grid(const Source& source, std::string_view alphabet);

/// The same for a full rectangle, where blank lines and indentation mean nothing. An empty `alphabet` allows all ASCII.
[[nodiscard]] std::vector<std::string> read_grid(const Source& source, std::string_view alphabet);

}  // namespace troupe::generators::detail
