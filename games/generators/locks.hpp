#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/generators/rect.hpp"
#include "games/source.hpp"

namespace troupe::generators {

/// What a designer drew, laid on the map's top-left corner. No pass changes it.
struct Locks {
    static constexpr char kFree = '?';

    std::vector<std::string> rows;  ///< of Code's characters and kFree; all beyond a row's end is free

    friend bool operator==(const Locks&, const Locks&) = default;
};

/// A level's text in which `?` or a space leaves a tile free, and rows may be short. Throws InputError.
[[nodiscard]] Locks read_locks(const Source& drawing);

/// Frees all but the tiles where `mask` has `#`, `x` or `1`. Its others are `.`, `?`, `0` or spaces. Throws InputError.
[[nodiscard]] Locks within_mask(const Locks& locks, const Source& mask);

/// Frees all but the tiles in some rectangle. Throws InputError if one reaches beyond the drawing.
[[nodiscard]] Locks within_rectangles(const Locks& locks, std::span<const Rect> rectangles);

}  // namespace troupe::generators
