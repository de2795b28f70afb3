#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "games/vgdl/engine/plan.hpp"

/// Loops and look-ups over the engine's tables that read the same whether the tables are data or constants.
///
/// With run-time tables an index is an int, and these are plain loops. With constant tables it is a Fixed: the loops
/// unroll, the compiler folds every row that they reach, and only the classes and effects in use are instantiated.
namespace troupe::vgdl {

/// Put before a short loop over a list of types that has another loop inside it. Unasked, GCC unrolls only innermost
/// loops, and so would not fold the inner one's constants.
#define TROUPE_UNROLL _Pragma("GCC unroll 4")

template <auto Value>
struct Fixed {
    static constexpr auto kValue = Value;
    constexpr operator decltype(Value)() const { return Value; }  // NOLINT(google-explicit-constructor)
};

template <class T>
concept IsFixed = requires { T::kValue; };

namespace detail {

template <class T>
constexpr const auto& row(const auto& tables, T Pass::*, std::int32_t index) {
    return tables.passes[index];
}
template <class T>
constexpr const auto& row(const auto& tables, T SpriteType::*, std::int32_t index) {
    return tables.types[index];
}
template <class T>
constexpr const auto& row(const auto& tables, T Rule::*, std::int32_t index) {
    return tables.rules[index];
}
template <class T>
constexpr const auto& row(const auto& tables, T Trigger::*, std::int32_t index) {
    return tables.at_edge[index];
}
template <class T>
constexpr const auto& row(const auto& tables, T Ending::*, std::int32_t index) {
    return tables.endings[index];
}

template <std::int32_t Count, class Visitor>
constexpr void count_to(Visitor&& visit) {
    [&]<std::int32_t... I>(std::integer_sequence<std::int32_t, I...>) {
        (visit(Fixed<I>{}), ...);
    }(std::make_integer_sequence<std::int32_t, Count>{});
}

}  // namespace detail

/// A field of the row with that index, in the table that the field belongs to.
template <auto Field, class Tables, class Index>
[[nodiscard]] constexpr auto field(const Tables& tables, Index index) {
    if constexpr (IsFixed<Index>) {
        return Fixed<detail::row(Tables{}, Field, Index::kValue).*Field>{};
    } else {
        return detail::row(tables, Field, index).*Field;
    }
}

/// A field of the outline.
template <auto Field, class Tables>
[[nodiscard]] constexpr auto field(const Tables& tables) {
    if constexpr (Tables::kUnrolled) {
        return Fixed<Tables::outline.*Field>{};
    } else {
        return tables.outline.*Field;
    }
}

template <class Tables, class Index>
[[nodiscard]] constexpr auto rule_of_pass(const Tables& tables, Index pass) {
    if constexpr (IsFixed<Index>) {
        return Fixed<Tables::passes[Index::kValue].trigger.rule>{};
    } else {
        return tables.passes[pass].trigger.rule;
    }
}

[[nodiscard]] constexpr std::span<const TypeId> entries(const auto& tables, Slice slice) {
    return {tables.lists.data() + slice.first, static_cast<std::size_t>(slice.count)};
}

/// Visits the entries of a slice.
template <class Tables, class Part, class Visitor>
constexpr void each(const Tables& tables, Part slice, Visitor&& visit) {
    if constexpr (IsFixed<Part>) {
        detail::count_to<Part::kValue.count>(
            [&]<auto I>(Fixed<I>) { visit(Fixed<Tables::lists[Part::kValue.first + I]>{}); });
    } else {
        for (const TypeId entry : entries(tables, slice)) visit(entry);
    }
}

/// Visits the indices of one of the tables.
template <class Tables, class Table, class Visitor>
constexpr void each_row(const Tables& /*tables*/, const Table& table, Visitor&& visit) {
    if constexpr (Tables::kUnrolled) {
        detail::count_to<std::tuple_size_v<Table>>(visit);
    } else {
        for (std::int32_t index = 0; index < std::ssize(table); ++index) visit(index);
    }
}

/// The sprite classes, effects or terminations. A word's number is its place in the list.
template <class... Words>
struct WordList {
    /// Calls `visit` with an object of the word that has this number.
    template <class Number, class Visitor>
    static constexpr auto dispatch(Number number, Visitor&& visit) {
        if constexpr (IsFixed<Number>) {
            return visit(typename decltype(nth<Number::kValue>(Numbered<std::index_sequence_for<Words...>>{}))::type{});
        } else {
            constexpr auto& kCases = kTable<std::remove_reference_t<Visitor>>;
            return kCases[number](visit);
        }
    }

private:
    template <std::size_t I, class Word>
    struct Leaf {};
    template <class Sequence>
    struct Numbered;
    template <std::size_t... I>
    struct Numbered<std::index_sequence<I...>> : Leaf<I, Words>... {};
    template <std::size_t I, class Word>
    static std::type_identity<Word> nth(Leaf<I, Word>);

    template <class Word, class Visitor>
    [[gnu::flatten]] static auto call(Visitor& visit) {
        return visit(Word{});
    }
    template <class Visitor>
    static constexpr std::array kTable{&call<Words, Visitor>...};
};

}  // namespace troupe::vgdl
