#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "arena/vgdl/kernel_of.hpp"
#include "games/vgdl/engine/engine.hpp"

/// What the source of a compiled game includes. It, and all that it includes, may use only the standard library.
namespace troupe::vgdl {

/// A table from its raw numbers.
template <class Row, std::size_t Rows>
consteval std::array<Row, Rows> table(const std::array<std::uint32_t, Rows * sizeof(Row) / 4>& words) {
    if constexpr (Rows == 0) {
        return {};
    } else {
        return std::bit_cast<std::array<Row, Rows>>(words);
    }
}

template <class Tables>
[[nodiscard]] Kernel* new_kernel(const Stage* stage) {
    static constexpr Tables kTables;
    return new KernelOf<Engine<Tables>>(kTables, *stage);
}

}  // namespace troupe::vgdl
