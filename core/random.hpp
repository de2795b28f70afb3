#pragma once

#include <cstdint>

namespace troupe {

using Seed = std::uint64_t;

inline constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

/// SplitMix64's finaliser (Steele, Lea and Flood, 2014).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
}

/// The seed of the stream numbered `index` under `parent`. Streams under one parent are unrelated.
[[nodiscard]] constexpr Seed derive(Seed parent, std::uint64_t index) {
    return scramble(scramble(parent + kGoldenRatio) + (index + 1) * kGoldenRatio);
}

/// A random stream that is the same on every platform, which the standard library's distributions are not.
/// It is a 64-bit linear congruential generator with Knuth's constants, of which only the high half is used.
class Random {
public:
    explicit constexpr Random(Seed seed) : state_(derive(seed, 0)) {}

    constexpr std::uint32_t bits() {
        state_ = state_ * 6364136223846793005 + 1442695040888963407;
        return static_cast<std::uint32_t>(state_ >> 32);
    }

    /// One of 0 … count − 1. The bias is at most count / 2³².
    constexpr std::uint32_t below(std::uint32_t count) {
        return static_cast<std::uint32_t>(std::uint64_t{bits()} * count >> 32);
    }

    /// A real in [0, 1).
    constexpr double uniform() { return static_cast<double>(seed() >> 11) * 0x1p-53; }

    /// A seed for another generator.
    constexpr Seed seed() {
        const Seed high = bits();
        return high << 32 | bits();
    }

private:
    std::uint64_t state_;
};

}  // namespace troupe
