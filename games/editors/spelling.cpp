#include "games/editors/spelling.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "games/editors/detail/naming.hpp"

namespace troupe::editors {
namespace {

constexpr int kLongestLevelSide = 1024;
constexpr std::size_t kMostSpritesOnATile = 16;
constexpr std::size_t kMostOwnLetters = 1000;

/// The sprites of one tile.
struct Heap {
    Sprites all;
    /// Without the repeats that come of layers and shapes that overlap, or of a finer grid.
    Sprites meant;

    void add(const Sprites& sprites, bool is_single) {
        const auto before = static_cast<std::ptrdiff_t>(meant.size());
        if (meant.size() > kMostSpritesOnATile) return;  // it will be refused
        for (const std::size_t sprite : sprites) {
            all.push_back(sprite);
            if (is_single || std::count(meant.begin(), meant.begin() + before, sprite) == 0) meant.push_back(sprite);
        }
    }
};

/// Finds the letter for the sprites of a tile.
class Speller {
public:
    explicit Speller(const Alphabet& alphabet) : alphabet_(alphabet) {
        // Editors and readers of text lose blanks, so any other letter is taken first.
        for (const bool takes_blanks : {false, true}) {
            for (const auto& [text, sprites] : alphabet.letters) {
                if (is_blank(text) != takes_blanks) continue;
                exact_.try_emplace(sorted(sprites), text);
                alike_.try_emplace(without_floors(sprites), text);
                placeable_.insert(sprites.begin(), sprites.end());
            }
        }
    }

    /// Throws InputError, without a place.
    std::string letter_of(const Heap& heap) {
        if (const auto found = exact_.find(sorted(heap.all)); found != exact_.end()) return found->second;
        Sprites sprites = heap.meant;
        if (sprites.size() > kMostSpritesOnATile) throw InputError("it has more than the limit of 16 sprites");
        if (const auto found = exact_.find(sorted(sprites)); found != exact_.end()) return found->second;
        if (const auto found = alike_.find(without_floors(sprites)); found != alike_.end()) return found->second;
        const Sprites key = sorted(sprites);
        std::erase_if(sprites,
                      [&](std::size_t sprite) { return alphabet_.is_floor[sprite] && !placeable_.contains(sprite); });
        std::vector<std::string> names;
        for (const std::size_t sprite : sprites) names.push_back(alphabet_.sprites[sprite]);
        const auto is_placeable = [&](std::size_t sprite) { return placeable_.contains(sprite); };
        if (!alphabet_.takes_more || !std::ranges::all_of(sprites, is_placeable)) {
            throw InputError(
                fmt::format("no character of {} places {}; add one", alphabet_.place,
                            names.empty() ? "nothing" : printable(fmt::to_string(fmt::join(names, " and ")))));
        }
        if (own_letters_.size() == kMostOwnLetters)
            throw InputError("the level has more than the limit of 1000 kinds of tile");
        const std::string letter = new_letter();
        own_letters_.push_back(fmt::format("    {} > {}\n", letter, fmt::join(names, " ")));
        return exact_[key] = letter;
    }

    /// What must follow the rows.
    [[nodiscard]] std::string own_letters() const {
        return own_letters_.empty() ? "" : fmt::format("LevelMapping\n{}", fmt::join(own_letters_, ""));
    }

private:
    static Sprites sorted(Sprites sprites) {
        std::ranges::sort(sprites);
        return sprites;
    }
    [[nodiscard]] Sprites without_floors(Sprites sprites) const {
        std::erase_if(sprites, [&](std::size_t sprite) { return alphabet_.is_floor[sprite]; });
        return sorted(sprites);
    }
    std::string new_letter() {
        for (;;) {
            std::string letter = boost::locale::conv::utf_to_utf<char>(std::u32string(1, next_letter_++));
            if (std::ranges::count(alphabet_.letters, letter, &Alphabet::Letter::text) == 0) return letter;
        }
    }

    const Alphabet& alphabet_;
    std::map<Sprites, std::string> exact_;
    std::map<Sprites, std::string> alike_;
    std::set<std::size_t> placeable_;
    std::vector<std::string> own_letters_;
    char32_t next_letter_ = U'Ā';
};

struct Extent {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] Tile tile_of(const Mark& mark) const {
        const int column = mark.column - left;
        const int row = mark.row - top;
        return column < 0 || column >= width || row < 0 || row >= height ? kNoTile : row * width + column;
    }
};

/// An infinite map ends where its sprites do.
Extent extent_of(const Drawing& drawing, std::span<const std::optional<Sprites>> meanings) {
    if (drawing.width > 0) return {0, 0, drawing.width, drawing.height};
    std::vector<Mark> marks = drawing.marks;
    std::erase_if(marks, [&](const Mark& mark) { return meanings[mark.label].value_or(Sprites()).empty(); });
    if (marks.empty()) return {0, 0, 1, 1};
    const auto [left, right] = std::ranges::minmax(marks, {}, &Mark::column);
    const auto [top, bottom] = std::ranges::minmax(marks, {}, &Mark::row);
    return {left.column, top.row, right.column - left.column + 1, bottom.row - top.row + 1};
}

/// The marks of one name that are left out.
struct Omission {
    std::size_t count = 0;
    std::set<std::string> names;
    std::set<Tile> tiles;

    [[nodiscard]] Loss loss(const std::string& subject, bool is_outside) const {
        std::vector<std::string> shown;
        for (const std::string& name : names) shown.push_back(in_quotes(name));
        const std::string what =
            fmt::format("{}{} on {}", in_quotes(subject),
                        shown.empty() ? "" : fmt::format(" ({})", fmt::join(shown, ", ")), counted(count, "tile"));
        return {.is_in_level = true,
                .subject = subject,
                .cause = is_outside ? what + " lies outside the map, and is left out"
                                    : fmt::format("{} is no sprite, and is left out; give it one in {}, or null if it "
                                                  "is only decoration",
                                                  what, kSpritesFile),
                .tiles = {tiles.begin(), tiles.end()}};
    }
};

}  // namespace

Spelling spell(const Drawing& drawing, const Alphabet& alphabet, const std::string& name) {
    const std::vector<std::optional<Sprites>> meanings = sprites_of_labels(drawing, alphabet);
    const Extent extent = extent_of(drawing, meanings);
    if (std::max(extent.width, extent.height) > kLongestLevelSide) {
        throw InputError(fmt::format("{0}: the map is {1} x {2} tiles, and the limit is {3} x {3}", printable(name),
                                     extent.width, extent.height, kLongestLevelSide));
    }

    std::vector<Heap> tiles(static_cast<std::size_t>(extent.width) * extent.height);
    std::map<std::pair<std::string, bool>, Omission> omissions;
    std::set<std::string> hidden;
    for (const Mark& mark : drawing.marks) {
        const Label& label = drawing.labels[mark.label];
        const std::optional<Sprites>& sprites = meanings[mark.label];
        const Tile tile = extent.tile_of(mark);
        if (sprites && sprites->empty()) continue;
        if (sprites && tile != kNoTile) {
            tiles[tile].add(*sprites, mark.is_single);
            if (label.is_hidden) hidden.insert(label.layer);
            continue;
        }
        Omission& omission =
            omissions[{label.title.empty() ? "layer:" + label.layer : label.title, sprites.has_value()}];
        ++omission.count;
        if (label.title.empty()) omission.names.insert(label.names.begin(), label.names.end());
        if (tile != kNoTile) omission.tiles.insert(tile);
    }

    Spelling spelling{.left = extent.left, .top = extent.top, .hidden_layers = {hidden.begin(), hidden.end()}};
    for (const auto& [what, omission] : omissions) spelling.losses.push_back(omission.loss(what.first, what.second));
    Speller speller(alphabet);
    for (Tile tile = 0; tile < std::ssize(tiles); ++tile) {
        try {
            spelling.text += speller.letter_of(tiles[tile]);
        } catch (const InputError& fault) {
            throw InputError(fmt::format("{}: row {}, column {}: {}", printable(name), tile / extent.width + 1,
                                         tile % extent.width + 1, fault.what()));
        }
        if ((tile + 1) % extent.width == 0) spelling.text += '\n';
    }
    spelling.text += speller.own_letters();
    return spelling;
}

}  // namespace troupe::editors
