#pragma once

#include <string>
#include <string_view>

namespace troupe::report {

/// Any bytes, as text or as a quoted attribute value in HTML, SVG or XML 1.0. Control characters, line ends among them,
/// are spelt out as `printable` does, and what is not UTF-8, or is no character of XML, becomes U+FFFD.
[[nodiscard]] std::string markup_text(std::string_view text);

}  // namespace troupe::report
