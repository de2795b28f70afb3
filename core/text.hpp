#pragma once

#include <string_view>

namespace troupe {

/// `text` without the UTF-8 byte order mark that it may start with.
[[nodiscard]] inline std::string_view without_bom(std::string_view text) {
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

}  // namespace troupe
