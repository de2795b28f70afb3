#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "arena/loaded_game.hpp"
#include "core/evaluator.hpp"

/// Searching a game's levels by editing their tiles.
namespace troupe::levels::tiles {

/// By tile, a place among Board::letters.
using Grid = std::vector<std::size_t>;

/// A character of a level.
struct Letter {
    std::string text;
    std::vector<TypeId> types;
    std::size_t uses = 0;  ///< in all the designer's levels
    bool is_avatar = false;
    bool is_single = false;  ///< it is only ever moved: every level has exactly one
    bool is_bulk = false;    ///< it lies in runs, as walls and dirt do
};

/// The designer's levels, all of one size, and what their characters are used for.
struct Board {
    int width = 0;
    int height = 0;
    std::vector<Legend::Type> types;
    int time_limit = 0;  ///< in ticks
    std::vector<Letter> letters;
    std::size_t background = 0;  ///< what is left where something is rubbed out
    std::vector<Grid> starts;

    /// Throws InputError for levels that differ in size, or do not have exactly one avatar.
    Board(const LoadedGame& game, std::span<const Source> levels);

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(width) * height; }
    [[nodiscard]] bool is_on_rim(std::size_t tile) const;
    /// Whether every start has a rim of one character, or three quarters of a rim of one that is not the background.
    [[nodiscard]] bool has_rim() const;
    [[nodiscard]] std::string text(const Grid& grid) const;
    /// Throws InputError unless the text is one that text() could have given.
    [[nodiscard]] Grid grid_of(const std::string& text) const;

    /// A genome is the number of a start, and then each tile that differs from it, with its letter. So its size goes
    /// by the edits and not by the level.
    [[nodiscard]] Genome encode(std::size_t start, const Grid& grid) const;
    [[nodiscard]] Grid decode(const Genome& genome) const;
    [[nodiscard]] static std::size_t start_of(const Genome& genome) { return static_cast<std::size_t>(genome[0]); }
    [[nodiscard]] static std::size_t changes_in(const Genome& genome) { return genome.size() / 2; }
};

/// Without the blank lines and stray spaces that would count as tiles, and so move its rim.
[[nodiscard]] Source without_margins(Source level);

}  // namespace troupe::levels::tiles
