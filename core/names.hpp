#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

/// The `name` of each item.
[[nodiscard]] std::vector<std::string> names_of(const auto& items) {
    std::vector<std::string> names;
    for (const auto& item : items) names.emplace_back(item.name);
    return names;
}

/// Where `name` stands among `known`. An exact match comes first; failing that, letter case doesn't matter.
[[nodiscard]] std::optional<std::size_t> find_name(std::string_view name, std::span<const std::string> known);

/// Where a name stands among the known ones. `kind` says what they are. Throws InputError if nowhere.
[[nodiscard]] std::size_t place_of(std::string_view kind, std::string_view name, const std::vector<std::string>& known);

/// "; did you mean 'x'?" for the known name nearest to a misspelt one, or nothing if none is near.
[[nodiscard]] std::string suggestion(std::string_view name, std::span<const std::string> known);

/// "unknown `kind` 'name'", with a suggestion and all the known names.
[[nodiscard]] std::string unknown_name(std::string_view kind, std::string_view name,
                                       std::span<const std::string> known);

/// `text` with control characters escaped, so that it cannot command a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// A user's word as messages show it: printable, in single quotes, and cut short if it is very long.
[[nodiscard]] std::string in_quotes(std::string_view word);

/// `word` as it must be typed for a shell to take it as one argument, and expand nothing.
[[nodiscard]] std::string shell_word(std::string_view word);

}  // namespace troupe
