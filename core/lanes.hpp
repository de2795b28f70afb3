#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

#if defined(__SSE2__)
#include <immintrin.h>
#endif

#include "core/choose.hpp"

/// Numbers and truths for several games at once, one game to a 16-bit lane of a vector register.
///
/// They read like `int` and `bool`, so that one template serves both one game and many. All of it is in the compiler's
/// portable vectors, but for a few operations that those lack. The width is that of the instructions that the unit is
/// compiled for, so none of this may cross between units.
namespace troupe {

#if defined(__AVX512BW__)
inline constexpr int kLanes = 32;
#elif defined(__AVX2__)
inline constexpr int kLanes = 16;
#else
inline constexpr int kLanes = 8;
#endif

namespace detail {

using Signed [[gnu::vector_size(2 * kLanes)]] = std::int16_t;
using Unsigned [[gnu::vector_size(2 * kLanes)]] = std::uint16_t;

#if defined(__AVX512BW__)
using Flags = std::uint32_t;
using Raw = __m512i;
#elif defined(__AVX2__)
using Flags = Signed;  // 0 or −1
using Raw = __m256i;
#elif defined(__SSE2__)
using Flags = Signed;
using Raw = __m128i;
#else
using Flags = Signed;
using Raw = Signed;
#endif

template <class Vector = Unsigned>
[[nodiscard]] constexpr Vector by_lane(auto value_of) {
    std::array<std::uint16_t, kLanes> values{};
    for (int lane = 0; lane < kLanes; ++lane) values[lane] = static_cast<std::uint16_t>(value_of(lane));
    return std::bit_cast<Vector>(values);
}

}  // namespace detail

/// A set of lanes: those in which something is true. It is no `bool`, so that a plain `if` on it does not compile.
struct Lanes {
    detail::Flags flags{};

    Lanes() = default;
    template <std::same_as<bool> Bool>
    Lanes(Bool all) : flags(detail::Flags{} - std::int16_t{all}) {}  // NOLINT(google-explicit-constructor)

    [[nodiscard]] static Lanes of(detail::Flags flags) {
        Lanes lanes;
        lanes.flags = flags;
        return lanes;
    }

#if defined(__AVX512BW__)
    [[nodiscard]] static Lanes from_bits(unsigned bits) { return of(bits); }
    [[nodiscard]] unsigned bits() const { return flags; }
    friend bool any(Lanes lanes) { return lanes.flags != 0; }
#else
    [[nodiscard]] static Lanes from_bits(unsigned bits) {
        return of((detail::by_lane([](int lane) { return 1 << lane; }) & static_cast<std::uint16_t>(bits)) != 0);
    }
#if defined(__AVX2__)
    [[nodiscard]] unsigned bits() const {
        const auto raw = std::bit_cast<__m256i>(flags);
        return _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(raw), _mm256_extracti128_si256(raw, 1)));
    }
    friend bool any(Lanes lanes) { return _mm256_movemask_epi8(std::bit_cast<__m256i>(lanes.flags)) != 0; }
#else
    [[nodiscard]] unsigned bits() const {
        unsigned bits = 0;
        for (int lane = 0; lane < kLanes; ++lane) bits |= flags[lane] & 1U << lane;
        return bits;
    }
    friend bool any(Lanes lanes) {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2> >(lanes.flags);
        return (halves[0] | halves[1]) != 0;
    }
#endif
#endif

    /// Both sides are always worked out.
    friend Lanes operator&&(Lanes a, Lanes b) { return of(a.flags & b.flags); }
    friend Lanes operator||(Lanes a, Lanes b) { return of(a.flags | b.flags); }
    friend Lanes operator!(Lanes a) { return of(~a.flags); }
    friend Lanes both(Lanes a, Lanes b) { return a && b; }
    /// `variable = value` in those lanes.
    friend void assign(Lanes& variable, Lanes lanes, Lanes value) {
        variable = (lanes && value) || (!lanes && variable);
    }
};

void each_lane(std::unsigned_integral auto bits, auto&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// A 16-bit number in each lane. Sums and products wrap.
struct Ints {
    static constexpr std::int32_t kMost = std::numeric_limits<std::int16_t>::max();

    detail::Unsigned all{};

    Ints() = default;
    /// A signed number that does not fit becomes the nearest that does, and so still compares as it should.
    /// An unsigned one is taken as bits.
    template <class Number>
        requires(std::is_integral_v<Number> || std::is_enum_v<Number>)
    Ints(Number each) : all(detail::Unsigned{} + fitted(each)) {}  // NOLINT(google-explicit-constructor)

    [[nodiscard]] static Ints of(auto vector) {
        Ints ints;
        ints.all = std::bit_cast<detail::Unsigned>(vector);
        return ints;
    }

    [[nodiscard]] detail::Signed with_sign() const { return std::bit_cast<detail::Signed>(all); }
    [[nodiscard]] detail::Raw raw() const { return std::bit_cast<detail::Raw>(all); }
    [[nodiscard]] std::int32_t operator[](int lane) const { return static_cast<std::int16_t>(all[lane]); }
    /// To the low 16 bits of a value.
    void set(int lane, std::integral auto value) { all[lane] = static_cast<std::uint16_t>(value); }

    friend Ints operator+(Ints a, Ints b) { return of(a.all + b.all); }
    friend Ints operator-(Ints a, Ints b) { return of(a.all - b.all); }
    friend Ints operator-(Ints a) { return of(-a.all); }
    friend Ints operator*(Ints a, Ints b) { return of(a.all * b.all); }
    friend Ints operator&(Ints a, Ints b) { return of(a.all & b.all); }
    friend Ints operator|(Ints a, Ints b) { return of(a.all | b.all); }
    friend Ints operator^(Ints a, Ints b) { return of(a.all ^ b.all); }
    /// Shifts take the numbers as unsigned.
    friend Ints operator<<(Ints a, int bits) { return of(a.all << bits); }
    friend Ints operator>>(Ints a, int bits) { return of(a.all >> bits); }
    Ints& operator+=(Ints more) { return *this = *this + more; }

#if defined(__AVX512BW__)
    friend Lanes operator==(Ints a, Ints b) { return Lanes::of(_mm512_cmpeq_epi16_mask(a.raw(), b.raw())); }
    friend Lanes operator!=(Ints a, Ints b) { return Lanes::of(_mm512_cmpneq_epi16_mask(a.raw(), b.raw())); }
    friend Lanes operator<(Ints a, Ints b) { return Lanes::of(_mm512_cmplt_epi16_mask(a.raw(), b.raw())); }
    friend Lanes operator<=(Ints a, Ints b) { return Lanes::of(_mm512_cmple_epi16_mask(a.raw(), b.raw())); }
    friend Lanes within(Ints a, Ints most) { return Lanes::of(_mm512_cmple_epu16_mask(a.raw(), most.raw())); }
    friend Lanes share_bits(Ints a, Ints b) { return Lanes::of(_mm512_test_epi16_mask(a.raw(), b.raw())); }
#else
    friend Lanes operator==(Ints a, Ints b) { return Lanes::of(a.all == b.all); }
    friend Lanes operator!=(Ints a, Ints b) { return !(a == b); }
    friend Lanes operator<(Ints a, Ints b) { return Lanes::of(a.with_sign() < b.with_sign()); }
    friend Lanes operator<=(Ints a, Ints b) { return !(b < a); }
    friend Lanes within(Ints a, Ints most) { return Lanes::of(a.all <= most.all); }
    friend Lanes share_bits(Ints a, Ints b) { return (a & b) != 0; }
#endif
    friend Lanes operator>(Ints a, Ints b) { return b < a; }
    friend Lanes operator>=(Ints a, Ints b) { return b <= a; }

    friend Ints least(Ints a, Ints b) { return of(a.with_sign() < b.with_sign() ? a.all : b.all); }
    friend Ints greatest(Ints a, Ints b) { return of(a.with_sign() > b.with_sign() ? a.all : b.all); }
    friend Ints abs(Ints a) { return greatest(a, -a); }

private:
    template <class Number>
    static constexpr std::uint16_t fitted(Number number) {
        if constexpr (std::is_signed_v<Number>) {
            return static_cast<std::uint16_t>(std::clamp<std::int64_t>(number, -kMost, kMost));
        } else {
            return static_cast<std::uint16_t>(number);
        }
    }
};

[[nodiscard]] inline Ints choose(Lanes condition, Ints yes, Ints no) {
#if defined(__AVX512BW__)
    return Ints::of(_mm512_mask_mov_epi16(no.raw(), condition.flags, yes.raw()));
#elif defined(__AVX2__)
    return Ints::of(_mm256_blendv_epi8(no.raw(), yes.raw(), std::bit_cast<__m256i>(condition.flags)));
#else
    return no ^ ((yes ^ no) & Ints::of(condition.flags));
#endif
}

/// `variable = value` in those lanes.
inline void assign(Ints& variable, Lanes lanes, Ints value) {
    Ints blend = choose(lanes, value, variable);
#if defined(__AVX512BW__)
    asm("" : "+v"(blend.all));  // or it becomes a masked store, for which the next load would have to wait
#endif
    variable = blend;
}

/// The upper half of an unsigned product.
[[nodiscard]] inline Ints high_product(Ints a, Ints b) {
#if defined(__AVX512BW__)
    return Ints::of(_mm512_mulhi_epu16(a.raw(), b.raw()));
#elif defined(__AVX2__)
    return Ints::of(_mm256_mulhi_epu16(a.raw(), b.raw()));
#else
    using Wide [[gnu::vector_size(4 * kLanes)]] = std::uint32_t;
    const Wide product = __builtin_convertvector(a.all, Wide) * __builtin_convertvector(b.all, Wide);
    return Ints::of(__builtin_convertvector(product >> 16, detail::Unsigned));
#endif
}

/// With `a` unsigned, and `b` from 1 to Ints::kMost.
[[nodiscard]] inline Ints operator%(Ints a, std::uint32_t b) {
    const Ints rest = a - high_product(a, 0xFFFFU / b) * b;  // the quotient is at most one too small
    return choose(within(rest, b - 1), rest, rest - b);
}

/// Both halves of 32-bit numbers.
struct Halves {
    Ints low;
    Ints high;
};

/// `table[lane × stride + index]` in those lanes, and 0 in the rest.
[[nodiscard]] inline Halves gather(const std::uint32_t* table, std::int32_t stride, Ints index, Lanes lanes) {
#if defined(__AVX2__) && !defined(__AVX512BW__)
    using Wide [[gnu::vector_size(2 * kLanes)]] = std::uint32_t;
    const Wide starts = Wide{0, 2, 4, 6, 8, 10, 12, 14} * stride;
    const auto from = [&](const std::uint32_t* first, Wide places) {
        const auto indices = std::bit_cast<__m256i>(starts + places);
        return std::bit_cast<Wide>(_mm256_i32gather_epi32(reinterpret_cast<const int*>(first), indices, sizeof(int)));
    };
    const auto pairs = std::bit_cast<Wide>(choose(lanes, index, 0).all);
    const Wide even = from(table, pairs & 0xFFFF);
    const Wide odd = from(table + stride, pairs >> 16);
    return {choose(lanes, Ints::of((even & 0xFFFF) | odd << 16), 0),
            choose(lanes, Ints::of(even >> 16 | (odd & 0xFFFF'0000)), 0)};
#else
    // With AVX-512 this is quicker than its own gather, which pays for the lanes that are off.
    Halves found;
    each_lane(lanes.bits(), [&](int lane) {
        const std::uint32_t number = table[lane * stride + index.all[lane]];
        found.low = choose(Lanes::from_bits(1U << lane), number, found.low);
        found.high = choose(Lanes::from_bits(1U << lane), number >> 16, found.high);
    });
    return found;
#endif
}

/// As many numbers as one shuffle picks from.
inline constexpr int kLanePage = kLanes == 32 ? 64 : 8;

/// `table[index]`, for a table that is so many pages long.
[[nodiscard]] inline Ints look_up(const std::uint16_t* table, int pages, Ints index) {
    const auto on_page = [&](const std::uint16_t* page) {
#if defined(__AVX512BW__)
        return Ints::of(
            _mm512_permutex2var_epi16(_mm512_loadu_si512(page), index.raw(), _mm512_loadu_si512(page + kLanes)));
#elif defined(__AVX2__)
        const __m256i twice = _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(page)));
        return Ints::of(_mm256_shuffle_epi8(twice, ((index & 7) * 0x0202 + 0x0100).raw()));
#else
        return Ints::of(detail::by_lane([&](int lane) { return page[index.all[lane] % kLanePage]; }));
#endif
    };
    Ints found = on_page(table);
    Ints last = kLanePage - 1;
    for (int page = 1; page < pages; ++page, last += kLanePage)
        found = choose(index > last, on_page(table += kLanePage), found);
    return found;
}

/// `Table[index]`, for a small constant table.
template <const auto& Table>
[[nodiscard]] Ints look_up(Ints index) {
    constexpr int kPages = (Table.size() + kLanePage - 1) / kLanePage;
    static constexpr auto kPadded = [] {
        std::array<std::uint16_t, kPages * kLanePage> padded{};
        std::copy(Table.begin(), Table.end(), padded.begin());
        return padded;
    }();
    return look_up(kPadded.data(), kPages, index);
}

/// By 0 to 15 bits.
[[nodiscard]] inline Ints operator>>(Ints a, Ints bits) {
#if defined(__AVX2__) && !defined(__AVX512BW__)  // it has no such shift
    static constexpr std::array kFactors{0, 32768, 16384, 8192, 4096, 2048, 1024, 512, 256, 128, 64, 32, 16, 8, 4, 2};
    return choose(bits == 0, a, high_product(a, look_up<kFactors>(bits)));
#else
    return Ints::of(a.all >> bits.all);
#endif
}

}  // namespace troupe
