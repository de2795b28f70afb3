#pragma once

#include <cstdint>
#include <span>
#include <type_traits>

#include "games/vgdl/engine/stage.hpp"
#include "games/vgdl/engine/unroll.hpp"

/// The words of VGDL are templates over a world, which is one game (World) or one in each lane (WorldPack).
///
/// What may differ between games has the world's own Bool, Int and Place. `if (const auto only = world.where(test))`
/// runs a block for those games in which the test holds, and all that is written through the world there is written
/// for them alone. For one game that is a plain `if`. A word that takes a `OneGame` is left to the scalar engine.
namespace troupe::vgdl {

template <class World>
concept OneGame = std::is_same_v<typename std::remove_cvref_t<World>::Bool, bool>;

template <class World>
using BoolOf = typename std::remove_cvref_t<World>::Bool;
template <class World>
using IntOf = typename std::remove_cvref_t<World>::Int;
template <class World>
using PlaceOf = typename std::remove_cvref_t<World>::Place;

struct Shield {
    TypeId first = kNoType;
    TypeId second = kNoType;
    std::int32_t effect = kNone;

    friend bool operator==(const Shield&, const Shield&) = default;
};

/// What both kinds of world have: the rules, the level, and a census of each type.
template <class Tables, class Census>
struct Setting {
    template <class T>
    using PerType = typename Tables::template PerType<T>;

    const Tables* tables_data = nullptr;
    const Stage* stage = nullptr;
    PerType<Census> census{};

    [[nodiscard]] const Tables& tables() const { return *tables_data; }
    [[nodiscard]] const SpriteType& type(TypeId id) const { return tables().types[id]; }
    [[nodiscard]] const TypePlan& plan(TypeId id) const { return tables().type_plans[id]; }
    [[nodiscard]] bool is_fixture(TypeId id) const { return plan(id).storage == Storage::fixture; }
    [[nodiscard]] std::span<const TypeId> list(Slice slice) const { return entries(tables(), slice); }
    [[nodiscard]] std::int32_t index_of(const Rule& rule) const {
        return static_cast<std::int32_t>(&rule - tables().rules.data());
    }

    /// Of a type's whole family.
    [[nodiscard]] auto count(TypeId id) const {
        decltype(Census::count) sum = 0;
        for (const TypeId member : list(plan(id).members)) sum += census[member].count;
        return sum;
    }
    /// As count(), without dead avatars.
    [[nodiscard]] auto live(TypeId id) const {
        decltype(Census::count) sum = 0;
        for (const TypeId member : list(plan(id).members)) {
            sum += census[member].count - (type(member).is_avatar ? census[member].dead : 0);
        }
        return sum;
    }
    [[nodiscard]] auto is_alive(TypeId id) const { return census[id].count > census[id].dead; }

    [[nodiscard]] bool can_hold(TypeId holder, TypeId resource) const {
        return plan(holder).has_extras && resource != kNoType && plan(resource).slot != kNone;
    }
};

}  // namespace troupe::vgdl
