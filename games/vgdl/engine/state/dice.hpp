#pragma once

#include <cstdint>

#include "core/choose.hpp"
#include "core/game.hpp"

namespace troupe::vgdl {

/// The generator of java.util.Random, so that a seed means here what it means to GVGAI.
class Dice {
public:
    static constexpr std::uint64_t kMultiplier = 0x5DEECE66D, kIncrement = 11;

    constexpr Dice() = default;
    /// Only the low 48 bits of the seed count.
    explicit constexpr Dice(std::uint64_t seed) : state_((seed ^ kMultiplier) << kSpareBits) {}

    /// nextInt(count)
    constexpr std::int32_t below(std::int32_t count) {
        const auto bound = static_cast<std::uint32_t>(count);
        std::uint32_t draw = bits(31);
        while (draw - draw % bound + (bound - 1) >= 1U << 31) draw = bits(31);  // never for a power of two
        const auto high_bits = static_cast<std::uint32_t>(std::uint64_t{bound} * draw >> 31);
        return static_cast<std::int32_t>(choose((bound & (bound - 1)) == 0, high_bits, draw % bound));
    }

    /// nextFloat()
    constexpr double coarse() { return bits(24) * 0x1p-24; }

    /// nextDouble()
    constexpr double fine() {
        const std::uint64_t high = bits(26);
        return static_cast<double>(static_cast<std::int64_t>(high << 27 | bits(27))) * 0x1p-53;
    }

    /// Up, left, down or right.
    constexpr Action heading() { return 1 + static_cast<Action>(bits(2)); }

    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

private:
    // The 48 bits sit at the top of the word, where overflow does the masking.
    static constexpr int kSpareBits = 16;

    constexpr std::uint32_t bits(int count) {
        state_ = state_ * kMultiplier + (kIncrement << kSpareBits);
        return static_cast<std::uint32_t>(state_ >> (64 - count));
    }

    std::uint64_t state_ = 0;
};

}  // namespace troupe::vgdl
