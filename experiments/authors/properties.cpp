#include "experiments/authors/properties.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace troupe::authors {
namespace {

/// Two backslashes stand for one, and do not join lines.
bool goes_on(const std::string& line) { return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1; }

}  // namespace

std::vector<Property> read_properties(std::string_view text) {
    std::vector<Property> properties;
    const std::vector<std::string_view> lines = split_lines(text);
    for (std::size_t next = 0; next < lines.size();) {
        std::string line = trimmed(lines[next++]);
        const auto first = static_cast<int>(next);
        if (line.empty() || line.starts_with('#') || line.starts_with('!')) continue;
        while (goes_on(line)) {
            line.pop_back();
            if (next < lines.size()) line += trimmed(lines[next++]);
        }
        const std::size_t key_end = std::min(line.find_first_of("=: \t\f"), line.size());
        std::string value = trimmed(line.substr(key_end));
        if (value.starts_with('=') || value.starts_with(':')) value = trimmed(value.substr(1));
        properties.push_back({line.substr(0, key_end), value, first});
    }
    return properties;
}

}  // namespace troupe::authors
