#include "games/vgdl/text/scan.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <boost/locale/utf.hpp>

#include "core/text.hpp"

namespace troupe::vgdl {
namespace {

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

std::vector<std::string_view> split_list(std::string_view list) {
    std::vector<std::string_view> entries;
    for (std::size_t start = 0; start <= list.size(); start += entries.back().size() + 1) {
        entries.push_back(list.substr(start, list.find(',', start) - start));
    }
    return entries;
}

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
    const auto number = to_number<double>(word);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

}  // namespace troupe::vgdl
