#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "games/vgdl/engine/state/buffer.hpp"
#include "games/vgdl/engine/state/crowd.hpp"
#include "games/vgdl/engine/state/dice.hpp"
#include "games/vgdl/engine/state/fixtures.hpp"
#include "games/vgdl/engine/state/setting.hpp"
#include "games/vgdl/engine/state/timers.hpp"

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
struct World : Status, Setting<Tables, Census> {
    using Base = Setting<Tables, Census>;
    using Base::census, Base::stage, Base::tables, Base::type, Base::plan, Base::is_fixture, Base::can_hold;
    template <class T>
    using PerType = typename Base::template PerType<T>;
    using Bool = bool;
    using Int = std::int32_t;
    using Place = Point;
    using Made = Ref;
    static constexpr double kFar = std::numeric_limits<double>::infinity();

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

    [[nodiscard]] static bool where(bool holds) { return holds; }
    /// The same, for a block so short or so often needed that lanes had better not branch on it.
    [[nodiscard]] static bool where_often(bool holds) { return holds; }
    /// Calls `visit` with each value that a number has, where it has it.
    static void with_each_value(std::int32_t number, auto&& visit) { visit(number); }
    /// A variable, to be written to where the enclosing tests hold.
    [[nodiscard]] static auto& write(auto& variable) { return variable; }
    [[nodiscard]] Dice& roll() { return dice; }
    /// Whether one of `seconds` is among this game's.
    [[nodiscard]] static bool has_found(Ref /*second*/) { return true; }
    void earn(std::int64_t points) { score += points; }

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

    [[nodiscard]] bool is_empty(TypeId id) const { return census[id].count == 0; }
    /// Visits the sprites of a listed type, leaving out any that the visits make.
    void each_listed(TypeId id, auto&& visit) const {
        const std::int32_t count = census[id].count;
        for (std::int32_t index = 0; index < count; ++index) visit(Ref{id, index});
    }
    /// Lets `edit` change each sprite of a listed type, which does not count as anything happening to it.
    void each_unstirred(TypeId id, auto&& edit) {
        for (Sprite& sprite : sprites(id)) edit(sprite);
    }
    static void with_nth(TypeId id, std::int32_t index, auto&& visit) { visit(Ref{id, index}); }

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

    /// Puts the player in control of an avatar.
    void enthrone(Ref successor) {
        avatar = successor;
        helm = {};
    }
    void with_avatar(TypeId id, auto&& visit) const {
        if (avatar.type == id) visit(Ref{id, avatar.index});
    }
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
    /// The ticks since anything happened to a resting type.
    [[nodiscard]] std::int32_t idle_for(TypeId id) const { return tick - census[id].stirred; }
    /// Whether a type is as it was when this point of the last tick came. Rules between calm types can be skipped.
    [[nodiscard]] bool calm(TypeId id) const { return plan(id).resting && idle_for(id) > 1; }

    [[nodiscard]] Point size(TypeId id, std::uint16_t shape) const {
        return plan(id).odd_size ? stage->shapes[shape] : Point{stage->block, stage->block};
    }
    [[nodiscard]] Spot spot_of(TypeId /*id*/, Point at) const { return stage->lattice.spot(at); }
    [[nodiscard]] static Vec unit(Vec way) { return vgdl::unit(way); }
    /// So many tiles along an axis, in pixels.
    [[nodiscard]] Point shift(Point way, std::int32_t tiles) const {
        return truncate(to_vec(way) * tiles * stage->block);
    }
    /// The way that a sprite has moved in this tick, as a unit vector or zero.
    [[nodiscard]] Vec course(Ref ref) const { return unit(to_vec((*this)[ref].moved())); }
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
    [[nodiscard]] std::int32_t& extra(Ref ref, std::int32_t slot) { return extras_of(ref)[slot]; }
    [[nodiscard]] std::int64_t amount(Ref holder, TypeId resource) const {
        if (!can_hold(holder.type, resource)) return 0;
        return extras[holder.type][std::size_t{1} * holder.index * tables().outline.extras + plan(resource).slot];
    }
    void set_amount(Ref holder, TypeId resource, std::int64_t value) {
        if (can_hold(holder.type, resource)) extras_of(holder)[plan(resource).slot] = wrapping_sum(value, 0);
    }

    void set_health(Ref ref, std::int64_t value) { edit(ref).health = static_cast<std::int32_t>(value); }

    void raise(const Shield& shield) {
        if (!is_up(shield)) shields.push_back(shield);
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
