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

}  // namespace troupe
