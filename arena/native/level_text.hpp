#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "games/source.hpp"

namespace troupe {

/// A level as a program's own game reads it, however it was saved: with no byte order mark, and no blank lines at
/// its end.
struct LevelText {
    explicit LevelText(const Source& source);

    /// Throws InputError, which names the file and the line. `row` is a place in `rows`.
    [[noreturn]] void refuse(std::size_t row, const std::string& cause) const;
    /// The same for a fault of the whole level.
    [[noreturn]] void refuse(const std::string& cause) const;

    std::string name;
    std::vector<std::string> rows;  ///< its lines, without their ends
    std::string text;               ///< the same, each ended by "\n"
};

}  // namespace troupe
