#include "experiments/native/level_text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/core.h>

#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe {

LevelText::LevelText(const Source& source) : name(source.name) {
    require_text(source);
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    std::string whole = source.text.substr(source.text.starts_with(kMark) ? kMark.size() : 0);
    boost::replace_all(whole, "\r\n", "\n");
    boost::split(rows, whole, [](char letter) { return letter == '\n' || letter == '\r'; });
    while (!rows.empty() && rows.back().find_first_not_of(" \t") == std::string::npos) rows.pop_back();
    for (const std::string& row : rows) text.append(row).append("\n");
}

void LevelText::refuse(std::size_t row, const std::string& cause) const {
    throw InputError(fmt::format("{}:{}: {}", printable(name), row + 1, cause));
}

void LevelText::refuse(const std::string& cause) const {
    throw InputError(fmt::format("{}: {}", printable(name), cause));
}

}  // namespace troupe
