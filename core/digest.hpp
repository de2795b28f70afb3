#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace troupe {

inline constexpr std::size_t kDigestLength = 36;

/// Stored files hold digests of both name spaces, so neither can go.
enum class NameSpace { oid, nil };

/// A text by which these bytes can be recognised: their name-based UUID (RFC 4122, version 5).
[[nodiscard]] std::string digest(std::string_view bytes, NameSpace space = NameSpace::oid);

}  // namespace troupe
