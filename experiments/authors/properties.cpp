#include "experiments/authors/properties.hpp"

#include <algorithm>

#include "experiments/detail/phrases.hpp"

namespace troupe::authors {
namespace {

using detail::trimmed;

std::string take_line(std::string_view& text) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string line = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

/// Two backslashes stand for one, and do not join lines.
bool goes_on(const std::string& line) { return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1; }

}  // namespace

std::string_view without_bom(std::string_view text) {
    constexpr std::string_view kBom = "\xEF\xBB\xBF";
    return text.starts_with(kBom) ? text.substr(kBom.size()) : text;
}

std::vector<Property> read_properties(std::string_view text) {
    std::vector<Property> properties;
    text = without_bom(text);
    for (int number = 1; !text.empty(); ++number) {
        const int first = number;
        std::string line = take_line(text);
        if (line.empty() || line.starts_with('#') || line.starts_with('!')) continue;
        for (; goes_on(line); ++number) {
            line.pop_back();
            line += take_line(text);
        }
        const std::size_t key_end = std::min(line.find_first_of("=: \t\f"), line.size());
        std::string value = trimmed(line.substr(key_end));
        if (value.starts_with('=') || value.starts_with(':')) value = trimmed(value.substr(1));
        properties.push_back({line.substr(0, key_end), value, first});
    }
    return properties;
}

}  // namespace troupe::authors
