#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "qd/axis.hpp"

namespace troupe::qd {

/// Numbers the cells of one partition in the order in which they are added. A search looks one up for every solution,
/// so it is a hash table in one block: a look-up misses the cache once, where std::unordered_map's would four times.
class CellPlaces {
public:
    [[nodiscard]] std::optional<std::size_t> find(const Cell& cell) const;
    /// One that it does not have yet.
    void add(const Cell& cell);

private:
    /// The start of the cell's slot, or else of the free one where it belongs.
    [[nodiscard]] std::size_t slot_of(std::span<const std::int64_t> cell) const;

    std::vector<std::int64_t> slots_;  ///< each is a place, or -1 if it is free, and then a cell
    std::size_t capacity_ = 0;         ///< a power of two, of which at most half is used
    std::size_t count_ = 0;
};

}  // namespace troupe::qd
