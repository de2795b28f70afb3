#include "report/markup.hpp"

#include <boost/locale/utf.hpp>

#include "core/names.hpp"

namespace troupe::report {
namespace {

namespace utf = boost::locale::utf;

constexpr std::string_view kReplacement = "\xEF\xBF\xBD";

bool is_xml_character(utf::code_point point) {
    return utf::is_valid_codepoint(point) && point != 0xFFFE && point != 0xFFFF;
}

std::string_view escaped(std::string_view character) {
    if (character == "&") return "&amp;";
    if (character == "<") return "&lt;";
    if (character == ">") return "&gt;";
    if (character == "\"") return "&quot;";
    if (character == "'") return "&#39;";
    return character;
}

}  // namespace

std::string markup_text(std::string_view text) {
    const std::string shown = printable(text);
    std::string markup;
    for (auto next = shown.begin(); next != shown.end();) {
        const auto start = next;
        const utf::code_point point = utf::utf_traits<char>::decode(next, shown.end());
        // The decoder may have swallowed the first byte of the next character.
        if (point == utf::illegal || point == utf::incomplete) next = start + 1;
        markup += is_xml_character(point) ? escaped({start, next}) : kReplacement;
    }
    return markup;
}

}  // namespace troupe::report
