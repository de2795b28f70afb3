#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/json/reader.hpp"
#include "experiments/levels/tiles/board.hpp"

namespace troupe::levels::tiles {

/// From 0 to 1, and larger for each one more that is lacking.
[[nodiscard]] double shortfall(std::uint64_t had, std::uint64_t wanted);

/// How many of a sprite a level may have.
struct Count {
    std::string sprite;
    std::vector<int> by_letter;  ///< how many each letter places
    std::uint64_t min = 0;
    std::uint64_t max = 0;

    [[nodiscard]] std::uint64_t in(const Grid& grid) const;
};

/// With no bounds. The type stands for its descendants too.
[[nodiscard]] Count count_of(TypeId type, const Board& board);

/// What the designer has ruled out: the keys `locks` and `counts` of a config.
struct Limits {
    bool rim = false;
    std::vector<std::array<std::uint64_t, 4>> areas;  ///< x, y, width, height
    std::string characters;
    std::string mask;          ///< its file, as the config names it; empty if there is none
    std::vector<bool> locked;  ///< by tile: all of the above
    std::vector<Count> counts;

    /// The sum of each count's shortfall, from 0 to 1.
    [[nodiscard]] double violation(const Grid& grid) const;
};

/// `mask` is the file that `locks.mask` names. Letters that a count lets vary stop being single, and can be placed even
/// if the designer's levels have none. Throws InputError.
[[nodiscard]] Limits read_limits(const JsonField& config, const std::optional<Source>& mask, Board& board);

/// Those two keys, complete.
[[nodiscard]] Json limits_json(const Limits& limits);

}  // namespace troupe::levels::tiles
