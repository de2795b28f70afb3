#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/json/reader.hpp"

namespace troupe::compare {

/// What a run was asked for, less its seed and whatever it settled for itself, as keys such as `search.algorithm`.
using Terms = std::map<std::string, std::string>;

/// `posed` is the config of its checkpoint. Without that, cells that the search chose pass for the user's.
[[nodiscard]] Terms terms_of(const JsonField& archive, const std::optional<JsonField>& posed);

/// A different label for each, from the terms in which they differ.
[[nodiscard]] std::vector<std::string> labels_of(std::span<const Terms> groups);

}  // namespace troupe::compare
