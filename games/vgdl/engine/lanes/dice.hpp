#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/lanes.hpp"
#include "games/vgdl/engine/state/dice.hpp"

namespace troupe::vgdl {

/// The 48 bits of Dice in each lane, or of a seed for them, from the lowest part to the highest.
using DiceParts = std::array<Ints, 3>;

/// The draws of Dice, for some lanes. The others keep their state, so each game sees its own sequence.
/// A draw that its highest 16 bits do not decide, as one in 65,536 may, gives up its lane.
class Rolling {
public:
    /// A real from 0 to 1.
    struct Fraction {
        Ints high;
        Lanes lanes;
        Lanes& given_up;

        Lanes operator<(double chance) const {
            if (chance >= 1) return true;
            const auto bound = static_cast<std::uint16_t>(std::max(chance, 0.0) * 0x1p16);
            given_up = given_up || (lanes && high == bound);
            return within(high, bound);
        }
    };

    /// The state of Dice(seed).
    [[nodiscard]] static DiceParts seeded(const DiceParts& seed) {
        return {seed[0] ^ kLow, seed[1] ^ kMiddle, seed[2] ^ kHigh};
    }

    Rolling(DiceParts& dice, Lanes lanes, Lanes& given_up) : dice_(dice), lanes_(lanes), given_up_(given_up) {}

    [[nodiscard]] Ints below(Ints count) {
        constexpr std::int32_t kMostCount = 250;  // so that the sum below fits
        const Ints high = next();
        given_up_ = given_up_ || (lanes_ && (high == 0xFFFFU || count > kMostCount));  // Dice might draw again
        Ints drawn = high_product(high, count);                                        // right for a power of two
        for (Lanes left = lanes_ && share_bits(count, count - 1) && count <= kMostCount; any(left);) {
            const auto bound = static_cast<std::uint32_t>(count[std::countr_zero(left.bits())]);
            const Ints rest = ((high % bound) * (0x8000 % bound) + (dice_[1] >> 1) % bound) % bound;
            drawn = choose(count == bound, rest, drawn);
            left = left && count != bound;
        }
        return choose(lanes_ && count <= kMostCount, drawn, 0);
    }

    [[nodiscard]] Fraction coarse() { return {next(), lanes_, given_up_}; }

    [[nodiscard]] Fraction fine() {
        const Ints high = next();
        next();
        return {high, lanes_, given_up_};
    }

    [[nodiscard]] Ints heading() { return (next() >> 14) + 1; }

private:
    static constexpr std::uint16_t kLow = Dice::kMultiplier & 0xFFFF, kMiddle = Dice::kMultiplier >> 16 & 0xFFFF,
                                   kHigh = Dice::kMultiplier >> 32;

    /// Long multiplication, as at school. It gives the highest part.
    Ints next() {
        const auto [low, middle, high] = dice_;
        const auto carried = [](Ints to, Ints sum, Ints part) { return choose(within(part, sum), to, to + 1); };
        const Ints units = low * kLow + Dice::kIncrement;
        const Ints first = carried(high_product(low, kLow), units, Dice::kIncrement);
        const Ints crossed = low * kMiddle + middle * kLow;
        const Ints tens = crossed + first;
        const Ints top =
            high_product(low, kMiddle) + high_product(middle, kLow) + (low * kHigh + middle * kMiddle) + high * kLow;
        const Ints hundreds = carried(carried(top, crossed, low * kMiddle), tens, first);
        assign(dice_[0], lanes_, units);
        assign(dice_[1], lanes_, tens);
        assign(dice_[2], lanes_, hundreds);
        return hundreds;
    }

    DiceParts& dice_;
    Lanes lanes_;
    Lanes& given_up_;
};

}  // namespace troupe::vgdl
