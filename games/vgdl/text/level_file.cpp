#include "games/vgdl/text/level_file.hpp"

#include <algorithm>
#include <set>
#include <span>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "games/vgdl/text/detail/reporter.hpp"
#include "games/vgdl/text/limits.hpp"

namespace troupe::vgdl {
namespace {

using namespace detail;

// Without square_size, GVGAI fits the longer side into a window.
constexpr int kWindowPixels = 800;
constexpr int kLeastBlock = 2;

class LevelReader {
public:
    LevelReader(const Source& source, const GameFile& game, Warnings& warnings)
        : source_(source), game_(game), report_(source.name, warnings) {}

    Level read() && {
        const auto lines = split_lines(source_.text);
        const auto rows = without_leading_blanks(lines);
        measure(rows);
        for (int row = 0; row < level_.height; ++row) read_row(rows[row], row);
        if (!last_column_used_) {
            report_.warn(first_line_, "the spaces that end this row count as tiles, and make the level {} wide",
                         level_.width);
        }
        if (avatar_line_ == 0) report_.fail(first_line_, "the level has no avatar{}", how_to_place_an_avatar());
        return std::move(level_);
    }

private:
    /// The first row gives the width, so a blank one counts only if its spaces reach as far as the first text does.
    std::span<const std::string_view> without_leading_blanks(std::span<const std::string_view> lines) {
        const auto text = std::ranges::find_if_not(lines, is_blank);
        if (text == lines.end()) report_.fail(1, "the level is empty");
        const auto width = split_letters(*text).size();
        const auto first = std::find_if(lines.begin(), text, [&](std::string_view row) { return row.size() >= width; });
        if (first != lines.begin()) report_.warn(1, "blank lines above the first row are left out");
        first_line_ = static_cast<int>(first - lines.begin()) + 1;
        return {first, lines.end()};
    }

    void measure(std::span<const std::string_view> rows) {
        level_.width = static_cast<int>(split_letters(rows.front()).size());
        level_.height = static_cast<int>(rows.size());
        if (level_.width > kMostSide || level_.height > kMostSide) {
            report_.fail(level_.width > kMostSide ? first_line_ : first_line_ + kMostSide,
                         "the level is {0} x {1} tiles, and the limit is {2} x {2}", level_.width, level_.height,
                         kMostSide);
        }
        const int fitted = std::max(kLeastBlock, kWindowPixels / std::max(level_.width, level_.height));
        level_.block = game_.rules.square_size > 0 ? game_.rules.square_size : fitted;
    }

    void read_row(std::string_view text, int row) {
        const int line = first_line_ + row;
        const auto letters = split_letters(text);
        const int length = static_cast<int>(letters.size());
        if (length == 0) {
            report_.warn(line, "this blank line counts as a row of empty tiles");
        } else if (length < level_.width) {
            report_.warn(line, "this row is {} long and the first is {}; the rest of it is empty", length,
                         level_.width);
        } else if (length > level_.width) {
            const auto excess = text.substr(letters[level_.width].data() - text.data());
            if (!is_blank(excess)) {
                report_.warn(line, "this row is {} long and the first is {}; {} is cut off", length, level_.width,
                             in_quotes(excess));
            }
        }
        for (int column = 0; column < std::min(length, level_.width); ++column) read_tile(letters[column], column, row);
    }

    void read_tile(std::string_view letter, int column, int row) {
        const int line = first_line_ + row;
        if (column == level_.width - 1 && !is_blank(letter)) last_column_used_ = true;
        const auto found = game_.mappings.find(letter);
        if (found == game_.mappings.end()) {
            if (letter != " " && unmapped_.insert(letter).second) {
                report_.warn(line, "{} in column {} is not in the LevelMapping, so its tiles are empty{}",
                             in_quotes(letter), column + 1,
                             letter == "#" ? "; it cannot be, as it starts a comment there" : "");
            }
            return;
        }
        const Mapping& mapping = found->second;
        if (!mapping.fault.empty()) {
            throw InputError(
                fmt::format("{} (placed by {} at {})", mapping.fault, in_quotes(letter), report_.at(line)));
        }
        for (const TypeId type : mapping.types) {
            if (game_.rules.types[type].is_avatar && !admit_avatar(type, column, line)) continue;
            if (std::ssize(level_.placements) == kMostPlacements) {
                report_.fail(line, "the level places more than the limit of {} sprites", kMostPlacements);
            }
            level_.placements.push_back({type, column, row});
        }
    }

    bool admit_avatar(TypeId type, int column, int line) {
        if (avatar_line_ != 0) {
            report_.warn(line, "the avatar in column {} is left out: there is one on line {} already", column + 1,
                         avatar_line_);
            return false;
        }
        const Rules& rules = game_.rules;
        const auto place = std::ranges::find(rules.sprite_order, type);
        if (place == rules.sprite_order.begin() || place == rules.sprite_order.end()) {
            report_.fail(line, "the avatar {} ({}:{}) {}", in_quotes(rules.type_names[type]), printable(rules.file),
                         rules.type_lines[type],
                         place == rules.sprite_order.end() ? "has types nested in it; place one of those"
                                                           : "may not be the first sprite; declare 'wall' above it");
        }
        avatar_line_ = line;
        return true;
    }

    [[nodiscard]] std::string how_to_place_an_avatar() const {
        const auto is_avatar = [&](TypeId type) { return game_.rules.types[type].is_avatar; };
        for (const auto& [letter, mapping] : game_.mappings) {
            if (std::ranges::any_of(mapping.types, is_avatar)) return fmt::format("; {} places one", in_quotes(letter));
        }
        return fmt::format(", and no character of {} stands for one", printable(game_.rules.file));
    }

    const Source& source_;
    const GameFile& game_;
    Reporter report_;
    Level level_;
    int first_line_ = 1;
    int avatar_line_ = 0;
    bool last_column_used_ = false;
    std::set<std::string_view> unmapped_;
};

}  // namespace

Level read_level(const Source& source, const GameFile& game, Warnings& warnings) {
    require_text(source);
    return LevelReader(source, game, warnings).read();
}

}  // namespace troupe::vgdl
