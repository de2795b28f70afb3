#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

namespace troupe {

/// `condition ? yes : no` as arithmetic, for a condition that the processor cannot predict. A wrong guess costs about
/// as much as moving a sprite, and compilers turn `?:` into a branch as they please.
template <class T>
    requires(sizeof(T) == 2 || sizeof(T) == 4 || sizeof(T) == 8)
[[nodiscard]] constexpr T choose(bool condition, T yes, T no) {
    using Bits = std::conditional_t<sizeof(T) == 8, std::uint64_t,
                                    std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint16_t>>;
    const auto one = std::bit_cast<Bits>(yes);
    const auto other = std::bit_cast<Bits>(no);
    return std::bit_cast<T>(static_cast<Bits>(other ^ ((one ^ other) & (Bits{0} - Bits{condition}))));
}

// What core/lanes.hpp has for several games, for one.

[[nodiscard]] constexpr bool any(bool truth) { return truth; }

/// `a && b` without a branch.
[[nodiscard]] constexpr bool both(bool a, bool b) { return (int{a} & int{b}) != 0; }

/// Whether a number is from 0 to `most`, in one comparison.
[[nodiscard]] constexpr bool within(std::int32_t number, std::int32_t most) {
    return static_cast<std::uint32_t>(number) <= static_cast<std::uint32_t>(most);
}

[[nodiscard]] constexpr std::int64_t least(std::int64_t a, std::int64_t b) { return a < b ? a : b; }
[[nodiscard]] constexpr std::int64_t greatest(std::int64_t a, std::int64_t b) { return a > b ? a : b; }

template <const auto& Table>
[[nodiscard]] constexpr auto look_up(std::int32_t index) {
    return Table[index];
}

}  // namespace troupe
