#include "experiments/levels/tiles/board.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "games/level_rows.hpp"

namespace troupe::levels::tiles {
namespace {

std::size_t place_of_letter(const std::vector<Letter>& letters, std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find(letters, text, &Letter::text) - letters.begin());
}

/// Rows are cut and padded as the game's reader does it. What the game does not map becomes a letter for nothing.
Grid read_grid(const Source& level, Board& board) {
    const auto is_known = [&](std::string_view text) {
        return place_of_letter(board.letters, text) < board.letters.size();
    };
    Grid grid;
    for (LevelRows read = read_rows(level, is_known); std::vector<std::string_view> & row : read.rows) {
        row.resize(board.width, " ");
        for (const std::string_view text : row) {
            grid.push_back(place_of_letter(board.letters, text));
            if (grid.back() == board.letters.size()) board.letters.push_back({.text = std::string(text)});
            ++board.letters[grid.back()].uses;
        }
    }
    const auto avatars = std::ranges::count_if(grid, [&](std::size_t at) { return board.letters[at].is_avatar; });
    if (avatars != 1)
        throw InputError(
            fmt::format("{}: it has {} avatars; leave one to search from it", printable(level.name), avatars));
    return grid;
}

/// The letter for what lies under the avatar; failing that, the commonest inside the rim.
std::size_t background_of(const Board& board) {
    const Grid& first = board.starts.front();
    const auto avatar = std::ranges::find_if(first, [&](std::size_t at) { return board.letters[at].is_avatar; });
    std::vector<TypeId> floor = board.letters[*avatar].types;
    std::erase_if(floor, [&](TypeId type) { return board.types[type].is_avatar; });

    std::vector<std::pair<bool, std::size_t>> claims;
    for (const Letter& letter : board.letters) claims.emplace_back(std::ranges::is_permutation(letter.types, floor), 0);
    for (std::size_t tile = 0; tile < first.size(); ++tile) {
        if (!board.is_on_rim(tile) && !board.letters[first[tile]].is_avatar) ++claims[first[tile]].second;
    }
    return static_cast<std::size_t>(std::ranges::max_element(claims) - claims.begin());
}

void sort_out_letters(Board& board) {
    constexpr std::size_t kLeastBulk = 6;
    std::vector<std::size_t> in_runs(board.letters.size());
    const auto width = static_cast<std::size_t>(board.width);
    for (const Grid& grid : board.starts) {
        for (std::size_t tile = 0; tile < grid.size(); ++tile) {
            const bool goes_on = (tile % width > 0 && grid[tile - 1] == grid[tile]) ||
                                 (tile >= width && grid[tile - width] == grid[tile]);
            in_runs[grid[tile]] += goes_on ? 1 : 0;
        }
    }
    for (std::size_t at = 0; at < board.letters.size(); ++at) {
        if (at == board.background) continue;
        Letter& letter = board.letters[at];
        const auto has_one = [at](const Grid& grid) { return std::ranges::count(grid, at) == 1; };
        letter.is_single = letter.is_avatar || std::ranges::all_of(board.starts, has_one);
        letter.is_bulk = letter.uses >= kLeastBulk * board.starts.size() && 2 * in_runs[at] >= letter.uses;
    }
}

}  // namespace

Source without_margins(Source level) {
    std::vector<std::string_view> rows = split_lines(level.text);
    if (std::ranges::count(rows, "LevelMapping", trimmed) > 0)
        throw InputError(printable(level.name) +
                         ": a search uses only the game's characters; move the level's own there");
    const auto bare = [](std::string_view row) { return row.substr(0, row.find_last_not_of(" \t") + 1); };
    // Some levels draw empty tiles as spaces. In the others, one at the end of a row is a slip.
    std::set<std::size_t> widths;
    for (const std::string_view row : rows) widths.insert(split_letters(bare(row)).size());
    widths.erase(0);
    const bool draws_spaces =
        widths.size() > 1 || std::ranges::any_of(rows, [&](auto row) { return bare(row).find(' ') != row.npos; });
    while (!rows.empty() && (draws_spaces ? rows.back() : bare(rows.back())).empty()) rows.pop_back();
    std::string text;
    for (const std::string_view row : rows) text.append(draws_spaces ? row : bare(row)) += '\n';
    return {std::move(level.name), std::move(text)};
}

Board::Board(const LoadedGame& game, std::span<const Source> levels) {
    const Legend legend = game.legend(levels);
    types = legend.types;
    time_limit = legend.time_limit;
    const auto is_avatar = [&](TypeId type) { return types[type].is_avatar; };
    for (const auto& [text, placed] : legend.letters)
        letters.push_back({.text = text, .types = placed, .is_avatar = std::ranges::any_of(placed, is_avatar)});

    for (const Source& source : levels) {
        const GameInfo level = game.with_level(source).info;
        if (!starts.empty() && (level.width != width || level.height != height)) {
            throw InputError(fmt::format("{}: it is {} x {} tiles and the first level {} x {}; search from them apart",
                                         printable(source.name), level.width, level.height, width, height));
        }
        width = level.width;
        height = level.height;
        starts.push_back(read_grid(source, *this));
    }
    background = background_of(*this);
    sort_out_letters(*this);
}

bool Board::is_on_rim(std::size_t tile) const {
    const int x = static_cast<int>(tile) % width;
    const int y = static_cast<int>(tile) / width;
    return x == 0 || y == 0 || x == width - 1 || y == height - 1;
}

bool Board::has_rim() const {
    return width > 2 && height > 2 && std::ranges::all_of(starts, [&](const Grid& grid) {
               std::map<std::size_t, int> counts;
               for (std::size_t tile = 0; tile < size(); ++tile) {
                   if (is_on_rim(tile)) ++counts[grid[tile]];
               }
               const auto [letter, most] =
                   *std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
               return counts.size() == 1 || (letter != background && 4 * most >= 3 * 2 * (width + height - 2));
           });
}

std::string Board::text(const Grid& grid) const {
    std::string text;
    for (std::size_t tile = 0; tile < grid.size(); ++tile) {
        text += letters[grid[tile]].text;
        if ((tile + 1) % width == 0) text += '\n';
    }
    return text;
}

Grid Board::grid_of(const std::string& text) const {
    require_text({"an elite's level", text});
    Grid grid;
    for (const std::string_view line : split_lines(text)) {
        for (const std::string_view letter : split_letters(line)) grid.push_back(place_of_letter(letters, letter));
    }
    if (grid.size() != size() || std::ranges::max(grid) == letters.size() || this->text(grid) != text)
        throw InputError("an elite's level has another size or other characters than the search's own levels");
    return grid;
}

Genome Board::encode(std::size_t start, const Grid& grid) const {
    Genome genome{static_cast<double>(start)};
    for (std::size_t tile = 0; tile < grid.size(); ++tile) {
        if (grid[tile] != starts[start][tile])
            genome.insert(genome.end(), {static_cast<double>(tile), static_cast<double>(grid[tile])});
    }
    return genome;
}

Grid Board::decode(const Genome& genome) const {
    Grid grid = starts[start_of(genome)];
    for (std::size_t i = 1; i < genome.size(); i += 2)
        grid[static_cast<std::size_t>(genome[i])] = static_cast<std::size_t>(genome[i + 1]);
    return grid;
}

}  // namespace troupe::levels::tiles
