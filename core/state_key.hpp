#pragma once

#include <cstdint>

#include "core/random.hpp"

namespace troupe {

/// A fingerprint of all that decides a state's future. With 128 bits, the chance that two of a billion states share
/// one by accident is below 10⁻²⁰.
struct StateKey {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    /// The order of the numbers counts.
    template <class... Numbers>
    constexpr StateKey& add(Numbers... numbers) {
        (mix_in(static_cast<std::uint64_t>(numbers)), ...);
        return *this;
    }

    /// For things whose order does not count: sum their keys.
    constexpr StateKey& operator+=(const StateKey& other) {
        low += other.low;
        high += other.high;
        return *this;
    }
    constexpr StateKey& operator-=(const StateKey& other) { return *this += {0 - other.low, 0 - other.high}; }

    friend constexpr bool operator==(const StateKey&, const StateKey&) = default;

private:
    [[gnu::always_inline]] constexpr void mix_in(std::uint64_t number) {
        low = scramble(low + number + kGoldenRatio);
        high = scramble((high ^ number) + low);
    }
};

/// A quick fingerprint of a few numbers, for uses that a rare accident cannot make wrong.
template <class... Numbers>
[[nodiscard]] constexpr std::uint64_t mark_of(Numbers... numbers) {
    std::uint64_t mark = 0;
    ((mark = scramble(mark + static_cast<std::uint64_t>(numbers) + kGoldenRatio)), ...);
    return mark;
}

}  // namespace troupe
