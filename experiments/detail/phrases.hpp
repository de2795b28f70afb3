#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small pieces of text: of lists that are typed on a command line, such as "winner=1, killer=0.5", and of messages.
namespace troupe::detail {

[[nodiscard]] std::string trimmed(std::string_view text);

/// What stands between the commas, trimmed. Even an empty text has one part.
[[nodiscard]] std::vector<std::string> comma_parts(std::string_view text);

/// Nothing unless the whole text, spaces around it aside, is a finite decimal number.
[[nodiscard]] std::optional<double> parse_real(std::string_view text);

/// "1 game", "2 games".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace troupe::detail
