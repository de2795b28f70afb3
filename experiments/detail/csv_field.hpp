#pragma once

#include <string>

namespace troupe::detail {

/// Text as a field that no spreadsheet takes for a formula.
[[nodiscard]] inline std::string csv_field(std::string text) {
    if (text.find_first_of("=+-@ \t\r\n") == 0) text.insert(0, 1, '\'');
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

}  // namespace troupe::detail
