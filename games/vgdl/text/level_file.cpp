#include "games/vgdl/text/level_file.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "games/level_rows.hpp"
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
        : source_(source), game_(game), mappings_(game.mappings), report_(source.name, warnings) {}

    LevelFile read() && {
        take_own_letters();
        const LevelRows text = read_rows(source_, [&](std::string_view letter) { return mappings_.contains(letter); });
        if (text.rows.empty()) report_.fail(1, "the level is empty");
        first_line_ = text.first_line;
        measure(text);
        for (int row = 0; row < level_.height; ++row) read_row(text.rows[row], row);
        if (!last_column_used_) {
            report_.warn(first_line_, "the spaces that end this row count as tiles, and make the level {} wide",
                         level_.width);
        }
        if (avatar_line_ == 0) report_.fail(first_line_, "the level has no avatar{}", how_to_place_an_avatar());

        level_.losses = report_.losses();
        for (Loss& loss : level_.losses) {
            loss.is_in_level = true;
            if (const auto tiles = left_out_.find(loss.subject); tiles != left_out_.end()) loss.tiles = tiles->second;
        }
        return std::move(level_);
    }

private:
    /// A LevelMapping may follow the rows. It can only combine the sprites that the game's own places, as the plan
    /// of the game rests on those.
    void take_own_letters() {
        const std::vector<std::string_view> lines = split_lines(source_.text);
        const auto heading = std::ranges::find(lines, "LevelMapping", trimmed);
        if (heading == lines.end()) return;
        for (auto next = heading + 1; next != lines.end(); ++next) {
            const int line = static_cast<int>(next - lines.begin()) + 1;
            const std::vector<std::string_view> words = split_words(without_comment(*next));
            if (words.empty()) continue;
            if (words.size() < 2 || words[1] != ">" || split_letters(words[0]).size() != 1 ||
                std::ssize(words) > 2 + kMostMappedNames)
                report_.fail(line, "expected one character, '>', and up to {} sprites", kMostMappedNames);
            const auto [mapping, is_new] = mappings_.try_emplace(std::string(words[0]));
            if (!is_new) report_.fail(line, "{} has a meaning already", in_quotes(words[0]));
            for (const std::string_view name : std::span(words).subspan(2)) {
                const auto type = find_name(name, game_.rules.type_names);
                if (!type || std::ranges::count(game_.rules.placeable, *type) == 0)
                    report_.fail(line, "{} is no sprite that the game's LevelMapping places", in_quotes(name));
                mapping->second.types.push_back(static_cast<TypeId>(*type));
            }
        }
        source_.text.resize(heading->data() - source_.text.data());
    }

    void measure(const LevelRows& text) {
        level_.width = static_cast<int>(text.width);
        level_.height = static_cast<int>(text.rows.size());
        if (level_.width > kMostSide || level_.height > kMostSide) {
            report_.fail(level_.width > kMostSide ? first_line_ : first_line_ + kMostSide,
                         "the level is {0} x {1} tiles, and the limit is {2} x {2}", level_.width, level_.height,
                         kMostSide);
        }
        const int fitted = std::max(kLeastBlock, kWindowPixels / std::max(level_.width, level_.height));
        level_.block = game_.rules.square_size > 0 ? game_.rules.square_size : fitted;

        if (first_line_ > 1) report_.warn(1, "blank lines above the first row are left out");
        const bool is_trimmed = text.rows.front().size() < text.width;
        if (text.separator == " " || mappings_.contains(text.separator)) {
            report_.warn(first_line_, "{} stands between all the tiles, and is read as no tile",
                         in_quotes(text.separator));
        } else if (is_trimmed && text.separator.empty()) {
            report_.warn(first_line_, "this row is shorter than the longest; all are filled up to {} tiles",
                         text.width);
        }
        are_rows_ragged_ = is_trimmed || !text.separator.empty();
    }

    void read_row(std::span<const std::string_view> letters, int row) {
        const int line = first_line_ + row;
        const int length = static_cast<int>(letters.size());
        if (length == 0) {
            report_.warn(line, "this blank line counts as a row of empty tiles");
        } else if (length < level_.width && !are_rows_ragged_) {
            report_.warn(line, "this row is {} long and the first is {}; the rest of it is empty", length,
                         level_.width);
        } else if (length > level_.width && !is_blank(letters[level_.width])) {
            report_.lose(line, fmt::format("row {}", row + 1), "this row is {} long and the first is {}; {} is cut off",
                         length, level_.width, in_quotes(letters[level_.width]));
        }
        for (int column = 0; column < std::min(length, level_.width); ++column) read_tile(letters[column], column, row);
    }

    void read_tile(std::string_view letter, int column, int row) {
        const int line = first_line_ + row;
        if (column == level_.width - 1 && !is_blank(letter)) last_column_used_ = true;
        const auto found = mappings_.find(letter);
        if (found == mappings_.end()) {
            if (letter == " ") return;
            std::vector<Tile>& tiles = left_out_[letter];
            if (tiles.empty()) {
                report_.lose(line, letter, "{} in column {} is not in the LevelMapping, so its tiles are empty{}",
                             in_quotes(letter), column + 1,
                             letter == "#" ? "; it cannot be, as it starts a comment there" : "");
            }
            tiles.push_back(row * level_.width + column);
            return;
        }
        const Mapping& mapping = found->second;
        if (!mapping.fault.empty()) {
            throw InputError(
                fmt::format("{} (placed by {} at {})", mapping.fault, in_quotes(letter), report_.at(line)));
        }
        for (const TypeId type : mapping.types) {
            if (game_.rules.types[type].is_avatar && !admit_avatar(type, column, row)) continue;
            if (std::ssize(level_.placements) == kMostPlacements) {
                report_.fail(line, "the level places more than the limit of {} sprites", kMostPlacements);
            }
            level_.placements.push_back({type, column, row});
        }
    }

    bool admit_avatar(TypeId type, int column, int row) {
        const int line = first_line_ + row;
        if (avatar_line_ != 0) {
            left_out_["avatar"].push_back(row * level_.width + column);
            report_.lose(line, "avatar", "the avatar in column {} is left out: there is one on line {} already",
                         column + 1, avatar_line_);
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
        for (const auto& [letter, mapping] : mappings_) {
            if (std::ranges::any_of(mapping.types, is_avatar)) return fmt::format("; {} places one", in_quotes(letter));
        }
        return fmt::format(", and no character of {} stands for one", printable(game_.rules.file));
    }

    Source source_;
    const GameFile& game_;
    Mappings mappings_;
    Reporter report_;
    LevelFile level_;
    int first_line_ = 1;
    int avatar_line_ = 0;
    bool last_column_used_ = false;
    bool are_rows_ragged_ = false;
    std::map<std::string_view, std::vector<Tile>> left_out_;  ///< by the subject of a loss
};

}  // namespace

LevelFile read_level(const Source& source, const GameFile& game, Warnings& warnings) {
    require_text(source);
    refuse_other_formats(source);
    return LevelReader(source, game, warnings).read();
}

}  // namespace troupe::vgdl
