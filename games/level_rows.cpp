#include "games/level_rows.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe {
namespace {

using Row = std::vector<std::string_view>;

bool is_blank_row(const Row& row) { return std::ranges::all_of(row, is_blank); }

/// Without the blank tiles that end it.
std::size_t drawn_length(const Row& row) {
    return static_cast<std::size_t>(std::find_if_not(row.rbegin(), row.rend(), is_blank).base() - row.begin());
}

/// Tiles that stand in every second column, or every third, and so on.
struct Spacing {
    std::size_t first = 0;
    std::size_t stride = 0;
};

/// Nothing unless only the separator stands between them, and they draw lines that nobody would space out on purpose.
std::optional<Spacing> spacing_of(std::span<const Row> rows, std::string_view separator) {
    constexpr std::size_t kWidestGap = 3, kShortestRim = 3, kShortestLine = 4;
    std::set<std::size_t> columns;
    for (const Row& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            if (row[at] != separator && !is_blank(row[at])) columns.insert(at);
        }
    }
    Spacing spacing{columns.empty() ? 0 : *columns.begin()};
    for (const std::size_t column : columns) spacing.stride = std::gcd(spacing.stride, column - spacing.first);
    if (spacing.stride < 2 || spacing.stride > kWidestGap + 1) return std::nullopt;
    spacing.first %= spacing.stride;

    std::vector<std::size_t> lines;  // by row: the most tiles in a line
    for (const Row& row : rows) {
        if (is_blank_row(row)) continue;
        lines.push_back(0);
        const std::size_t length = drawn_length(row);
        for (std::size_t at = spacing.first, line = 0; at < length; at += spacing.stride) {
            if (at >= spacing.stride && row[at - spacing.stride + 1] != separator) return std::nullopt;
            line = is_blank(row[at]) ? 0 : line + 1;
            lines.back() = std::max(lines.back(), line);
        }
    }
    const bool has_rims = lines.size() > 1 && std::min(lines.front(), lines.back()) >= kShortestRim;
    return has_rims || std::ranges::max(lines) >= kShortestLine ? std::optional(spacing) : std::nullopt;
}

/// Whether the rows are those of a table, with this between its cells. A tab that only indents or trails is not.
bool is_table(std::span<const Row> rows, std::string_view separator) {
    const auto has_cells = [&](const Row& row) { return is_blank_row(row) || std::ranges::count(row, separator) > 0; };
    const auto parts_two = [&](const Row& row) {
        const auto first = std::ranges::find_if_not(row, is_blank);
        const auto last = row.begin() + static_cast<std::ptrdiff_t>(drawn_length(row));
        return first < last && std::count(first, last, separator) > 0;
    };
    const auto has_several = [&](const Row& row) { return parts_two(row) && std::ranges::count(row, separator) > 1; };
    return std::ranges::all_of(rows, has_cells) && std::ranges::any_of(rows, has_several);
}

/// A table's row as one character for each cell.
Row cells_of(const Row& row, std::string_view separator, const Source& level, std::size_t line) {
    Row cells;
    for (auto next = row.begin(); next != row.end();) {
        const auto end = std::find(next, row.end(), separator);
        Row cell;
        std::remove_copy_if(next, end, std::back_inserter(cell), is_blank);
        if (cell.size() > 1 && cell.front() == "\"" && cell.back() == "\"") cell = {cell.begin() + 1, cell.end() - 1};
        if (cell.size() > 1) {
            throw InputError(fmt::format(
                "{}:{}: {} separates the tiles, but {} is more than the one character that stands for a tile",
                printable(level.name), line, separator == "\t" ? "a tab" : in_quotes(separator),
                in_quotes({cell.front().begin(), cell.back().end()})));
        }
        cells.push_back(cell.empty() ? " " : cell.front());
        next = end == row.end() ? end : end + 1;
    }
    // Spreadsheets write empty cells and rows out to the last that was ever used.
    cells.resize(drawn_length(cells));
    return cells;
}

/// Takes out what stands between the tiles, if something does, and returns it.
std::string_view close_up(std::vector<Row>& rows, const Source& level, const auto& is_known) {
    for (const std::string_view separator : {",", ";", "\t", "|", " "}) {
        if (separator != " " && !is_known(separator) && is_table(rows, separator)) {
            for (std::size_t at = 0; at < rows.size(); ++at) rows[at] = cells_of(rows[at], separator, level, at + 1);
            return separator;
        }
        const std::optional<Spacing> spacing = spacing_of(rows, separator);
        if (!spacing) continue;
        for (Row& row : rows) {
            Row tiles;
            for (std::size_t at = spacing->first, end = drawn_length(row); at < end; at += spacing->stride)
                tiles.push_back(row[at]);
            row = std::move(tiles);
        }
        return separator;
    }
    return "";
}

/// The first row gives the width if most rows agree with it, and the others have one stray tile at most. Otherwise an
/// editor has trimmed it.
std::size_t width_of(std::span<const Row> rows) {
    const std::size_t first = rows.front().size();
    std::size_t longest = first;
    std::size_t agreeing = 0;
    for (const Row& row : rows) {
        longest = std::max(longest, drawn_length(row));
        agreeing += row.size() >= first && drawn_length(row) <= first ? 1 : 0;
    }
    return longest == first + 1 && 2 * agreeing > rows.size() ? first : longest;
}

}  // namespace

LevelRows read_rows(const Source& level, const std::function<bool(std::string_view)>& is_known) {
    std::vector<Row> rows;
    for (const std::string_view line : split_lines(level.text)) rows.push_back(split_letters(line));
    const std::string_view separator = close_up(rows, level, is_known);

    const auto top = std::ranges::find_if_not(rows, is_blank_row);
    if (top == rows.end()) return {};
    // A blank line above or below counts only if it was drawn, with as many spaces as the first row has tiles.
    const std::size_t drawn = top->size();
    const auto counts = [&](const Row& row) { return row.size() >= drawn || !is_blank_row(row); };
    const auto first = std::ranges::find_if(rows, counts);
    const auto last = std::find_if(rows.rbegin(), rows.rend(), counts).base();
    return {.first_line = static_cast<int>(first - rows.begin()) + 1,
            .rows = {first, last},
            .width = width_of({first, last}),
            .separator = separator};
}

void refuse_other_formats(const Source& level) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kBeginnings{{
        {"<", "XML, such as a Tiled map"},
        {"{\"", "JSON, such as a map of Tiled or LDtk"},
        {"return{version", "a Tiled map"},
        {"[gd_scene", "a Godot scene"},
        {"%YAML", "YAML, such as a Unity scene"},
        {"{\\rtf", "rich text"},
        {"BasicGame", "a game's rules"},
    }};
    constexpr std::size_t kLook = 200;
    std::string start(without_bom(level.text).substr(0, kLook));
    std::erase_if(start, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    for (const auto& [beginning, format] : kBeginnings) {
        if (!start.starts_with(beginning)) continue;
        // A game may well map '<' itself.
        if (beginning == "<" && !boost::contains(level.text, "=\"") && !boost::contains(level.text, "</")) continue;
        throw InputError(
            fmt::format("{}:1: this is {}; a level is plain text, with one character for each tile, or a map whose "
                        "name ends in .tmx, .tmj or .ldtk",
                        printable(level.name), format));
    }
}

}  // namespace troupe
