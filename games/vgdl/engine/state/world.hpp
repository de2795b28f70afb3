#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "games/vgdl/engine/stage.hpp"
#include "games/vgdl/engine/state/buffer.hpp"
#include "games/vgdl/engine/state/crowd.hpp"
#include "games/vgdl/engine/state/dice.hpp"
#include "games/vgdl/engine/state/fixtures.hpp"
#include "games/vgdl/engine/state/timers.hpp"
#include "games/vgdl/engine/unroll.hpp"

namespace troupe::vgdl {

/// What is known of a whole type.
struct Census {
    std::int32_t count = 0;    ///< the doomed and the dead included
    std::int32_t dead = 0;     ///< avatars
    std::int32_t stirred = 0;  ///< for a resting type, the last tick in which anything happened to one of them
    bool has_doomed = false;
    bool has_existed = false;
};

/// What an avatar that steers by an angle, or casts, has in hand.
struct Helm {
    double angle = 0;
    bool reversing = false;
    std::int32_t side = 1;
    std::int32_t last_cast = 0;
};

struct Shield {
    TypeId first = kNoType;
    TypeId second = kNoType;
    std::int32_t effect = kNone;

    friend bool operator==(const Shield&, const Shield&) = default;
};

/// The single values of a state, together so that one assignment copies them.
struct Status {
    std::int32_t tick = 0;
    Outcome outcome = Outcome::running;
    std::int64_t score = 0;
    Dice dice;
    Dice spare_dice;  ///< for the draws that GVGAI makes outside its seed
    Ref avatar;
    Serial next_serial = 0;
    std::int32_t population = 0;
    std::int32_t work = 0;  ///< in this tick
    Fault fault = Fault::none;
    std::int32_t culprit = kNone;  ///< the type or the rule at fault
    bool has_doomed = false;
};

/// The state of a game, and the ways to read and write its sprites wherever they are kept.
template <class Tables>
struct World : Status {
    template <class T>
    using PerType = typename Tables::template PerType<T>;

    const Tables* tables_data = nullptr;
    const Stage* stage = nullptr;

    PerType<Census> census{};
    PerType<std::vector<Sprite>> lists{};         ///< the first `count` are in use; a list never shrinks
    PerType<std::vector<std::int32_t>> extras{};  ///< Outline::extras numbers for each sprite of the list
    Fixtures fixtures;
    Timers timers;
    Helm helm;
    std::vector<std::int32_t> verdicts;

    // These mean nothing between ticks. They are here so that a step need not allocate.
    Buffer<Shield> shields;
    Buffer<Ref> firsts;
    Buffer<Ref> seconds;
    Crowd crowd;

    std::vector<std::uint8_t> fired;  ///< by rule: whether it has done anything. Empty unless someone wants to know

    [[nodiscard]] const Tables& tables() const { return *tables_data; }
    [[nodiscard]] const SpriteType& type(TypeId id) const { return tables().types[id]; }
    [[nodiscard]] const TypePlan& plan(TypeId id) const { return tables().type_plans[id]; }
    [[nodiscard]] bool is_fixture(TypeId id) const { return plan(id).storage == Storage::fixture; }
    [[nodiscard]] std::span<const TypeId> list(Slice slice) const { return entries(tables(), slice); }
    [[nodiscard]] std::int32_t index_of(const Rule& rule) const {
        return static_cast<std::int32_t>(&rule - tables().rules.data());
    }

    [[nodiscard]] const Sprite& operator[](Ref ref) const {
        return is_fixture(ref.type) ? fixtures[ref.index].sprite : lists[ref.type][ref.index];
    }
    [[nodiscard]] Sprite& edit(Ref ref) {
        stir(ref.type);
        return is_fixture(ref.type) ? fixtures.edit(ref.index) : lists[ref.type][ref.index];
    }
    /// A listed type's.
    [[nodiscard]] std::span<Sprite> sprites(TypeId id) { return {lists[id].data(), size_of(id)}; }
    [[nodiscard]] std::span<const Sprite> sprites(TypeId id) const { return {lists[id].data(), size_of(id)}; }

    /// Visits the sprites of exactly this type in order of creation, leaving out any that the visits make.
    /// It stops when `visit` returns false.
    void each_sprite(TypeId id, auto&& visit) {
        const std::int32_t count = census[id].count;
        if (!is_fixture(id)) {
            for (std::int32_t index = 0; index < count && visit(Ref{id, index}); ++index) {
            }
        } else if (count > 0) {
            for (const Ref piece : pieces_of(id)) {
                if (!visit(piece)) break;
            }
        }
    }

    /// Of a type's whole family.
    [[nodiscard]] std::int32_t count(TypeId id) const {
        std::int32_t sum = 0;
        for (const TypeId member : list(plan(id).members)) sum += census[member].count;
        return sum;
    }
    /// As count(), without dead avatars.
    [[nodiscard]] std::int32_t live(TypeId id) const {
        std::int32_t sum = 0;
        for (const TypeId member : list(plan(id).members)) {
            sum += census[member].count - (type(member).is_avatar ? census[member].dead : 0);
        }
        return sum;
    }

    [[nodiscard]] bool is_alive(TypeId id) const { return census[id].count > census[id].dead; }

    [[nodiscard]] const Sprite* living_avatar() const {
        if (!avatar) return nullptr;
        const Sprite& sprite = lists[avatar.type][avatar.index];
        return sprite.is(Sprite::kDead) ? nullptr : &sprite;
    }
    [[nodiscard]] Tile avatar_tile() const {
        const Sprite* sprite = living_avatar();
        return sprite == nullptr ? kNoTile : stage->lattice.tile(sprite->spot);
    }

    void stir(TypeId id) {
        if (plan(id).resting) census[id].stirred = tick;
    }
    /// Whether a type is as it was when this point of the last tick came. Rules between calm types can be skipped.
    [[nodiscard]] bool calm(TypeId id) const { return plan(id).resting && census[id].stirred < tick - 1; }

    [[nodiscard]] Point size(TypeId id, std::uint16_t shape) const {
        return plan(id).odd_size ? stage->shapes[shape] : Point{stage->block, stage->block};
    }
    [[nodiscard]] Box box(Ref ref) const { return {(*this)[ref].at, size(ref.type, (*this)[ref].shape)}; }
    [[nodiscard]] Box last_box(Ref ref) const { return {(*this)[ref].last, size(ref.type, (*this)[ref].last_shape)}; }
    [[nodiscard]] double speed(Ref ref) const {
        return plan(ref.type).speed_varies ? (*this)[ref].speed : type(ref.type).speed;
    }
    [[nodiscard]] bool oriented(Ref ref) const {
        return type(ref.type).oriented || (plan(ref.type).gains_orientation && (*this)[ref].is(Sprite::kOriented));
    }

    /// Only for a type that has extras.
    [[nodiscard]] std::span<std::int32_t> extras_of(Ref ref) {
        const auto each = static_cast<std::size_t>(tables().outline.extras);
        stir(ref.type);
        return {extras[ref.type].data() + ref.index * each, each};
    }
    [[nodiscard]] std::int32_t amount(Ref holder, TypeId resource) const {
        if (!can_hold(holder.type, resource)) return 0;
        return extras[holder.type][std::size_t{1} * holder.index * tables().outline.extras + plan(resource).slot];
    }
    void set_amount(Ref holder, TypeId resource, std::int64_t value) {
        if (can_hold(holder.type, resource)) extras_of(holder)[plan(resource).slot] = wrapping_sum(value, 0);
    }

    [[nodiscard]] bool is_up(const Shield& shield) const {
        return std::find(shields.begin(), shields.end(), shield) != shields.end();
    }

    /// Only the interpreter keeps track, so that compiled games pay nothing.
    void note_fired([[maybe_unused]] std::int32_t rule) {
        if constexpr (!Tables::kUnrolled) {
            if (!fired.empty()) fired[rule] = 1;
        }
    }

    /// The game ends with this tick, in which nothing more is made and no more rules run.
    void fail(Fault cause, std::int32_t at) {
        if (fault != Fault::none) return;
        fault = cause;
        culprit = at;
    }
    /// Counts work against the limit, and says whether it may be done.
    [[nodiscard]] bool afford(std::size_t jobs, std::int32_t rule) {
        if (fault == Fault::none) work += static_cast<std::int32_t>(jobs);
        if (work > kMostWork) fail(Fault::too_much_work, rule);
        return fault == Fault::none;
    }

private:
    [[nodiscard]] std::size_t size_of(TypeId id) const { return static_cast<std::uint32_t>(census[id].count); }

    [[nodiscard]] bool can_hold(TypeId holder, TypeId resource) const {
        return plan(holder).has_extras && resource != kNoType && plan(resource).slot != kNone;
    }

    [[nodiscard, gnu::noinline]] std::vector<Ref> pieces_of(TypeId id) const {
        std::vector<Ref> pieces;
        pieces.reserve(size_of(id));
        for (std::int32_t index = 0; index < fixtures.slots(); ++index) {
            if (fixtures[index].type == id) pieces.push_back({id, index});
        }
        const auto older = [&](Ref a, Ref b) { return (*this)[a].serial < (*this)[b].serial; };
        if (!std::is_sorted(pieces.begin(), pieces.end(), older)) std::sort(pieces.begin(), pieces.end(), older);
        return pieces;
    }
};

}  // namespace troupe::vgdl
