#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <boost/algorithm/string.hpp>
#include <boost/locale/utf.hpp>

namespace troupe {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

/// The bytes of the white space character that `text` starts with, or 0.
std::size_t space_size(std::string_view text) {
    if (text.starts_with(kNoBreakSpace)) return kNoBreakSpace.size();
    return !text.empty() && (text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r')) ? 1 : 0;
}

template <class Number>
std::optional<Number> to_number(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
    Number number{};
    const char* const end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

}  // namespace

std::string_view without_bom(std::string_view text) {
    return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::vector<std::string_view> split_lines(std::string_view text) {
    text = without_bom(text);
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        if (text.starts_with('\r')) text.remove_prefix(1);
        if (text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

std::vector<std::string_view> split_words(std::string_view line) {
    std::vector<std::string_view> words;
    while (line.remove_prefix(leading_space(line).size()), !line.empty()) {
        std::size_t size = 1;
        while (size < line.size() && space_size(line.substr(size)) == 0) ++size;
        words.push_back(line.substr(0, size));
        line.remove_prefix(size);
    }
    return words;
}

std::vector<std::string_view> split_letters(std::string_view text) {
    std::vector<std::string_view> letters;
    for (auto next = text.begin(); next != text.end();) {
        const auto start = next;
        boost::locale::utf::utf_traits<char>::decode(next, text.end());
        letters.emplace_back(start, next);
    }
    return letters;
}

std::vector<std::string> comma_parts(std::string_view list) {
    std::vector<std::string> parts;
    boost::split(parts, list, [](char letter) { return letter == ','; });
    for (std::string& part : parts) boost::trim(part);
    return parts;
}

std::string trimmed(std::string_view text) { return boost::trim_copy(std::string(text)); }

std::string_view leading_space(std::string_view line) {
    std::size_t size = 0;
    while (const std::size_t more = space_size(line.substr(size))) size += more;
    return line.substr(0, size);
}

std::string_view without_comment(std::string_view line) { return line.substr(0, line.find('#')); }

bool is_blank(std::string_view line) { return leading_space(line).size() == line.size(); }

bool same_letters(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : +letter; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::optional<std::int32_t> to_whole(std::string_view word) { return to_number<std::int32_t>(word); }

std::optional<double> to_real(std::string_view word) {
    const auto number = to_number<double>(trimmed(word));
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string csv_field(std::string text) {
    if (text.find_first_of("=+-@ \t\r\n") == 0) text.insert(0, 1, '\'');
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
    return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

}  // namespace troupe
