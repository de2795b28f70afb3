#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// Bytes as short text for a JSON file: base64 of a zlib stream, which a browser can unpack by itself.
namespace troupe {

[[nodiscard]] std::string packed(std::string_view bytes);

/// Nothing, unless `text` is whole and holds exactly `size` bytes.
[[nodiscard]] std::optional<std::string> unpacked(std::string_view text, std::size_t size);

[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

}  // namespace troupe
