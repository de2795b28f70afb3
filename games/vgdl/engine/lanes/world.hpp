#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "games/vgdl/engine/lanes/crowd.hpp"
#include "games/vgdl/engine/lanes/dice.hpp"
#include "games/vgdl/engine/lanes/fixtures.hpp"
#include "games/vgdl/engine/lanes/lattice.hpp"
#include "games/vgdl/engine/lanes/sprite.hpp"
#include "games/vgdl/engine/state/world.hpp"

namespace troupe::vgdl {

/// Narrows a world's active lanes for as long as it lasts.
class Where {
public:
    Where() = default;
    Where(Lanes& active, Lanes lanes, bool runs)
        : active_(&active), before_(std::exchange(active, lanes)), runs_(runs) {}
    Where(Where&& other) noexcept
        : active_(std::exchange(other.active_, nullptr)), before_(other.before_), runs_(other.runs_) {}
    ~Where() {
        if (active_ != nullptr) *active_ = before_;
    }

    explicit operator bool() const { return runs_; }

private:
    Lanes* active_ = nullptr;
    Lanes before_;
    bool runs_ = false;
};

/// Census, in lanes.
struct CensusPack {
    Ints count;
    Ints dead;
    Ints leaving;              ///< the doomed, of a fixture
    std::int32_t slots = 0;    ///< of its list that are live in some lane, or come before one that is
    std::int32_t stirred = 0;  ///< in any lane, by WorldPack::clock
    bool has_doomed = false;
};

/// Sixteen rollouts, or as many as there are lanes, each of its own game on one level. See state/setting.hpp.
///
/// Whatever lanes cannot do is given up: that lane goes on with nonsense, and its rollout is played again by the scalar
/// engine. So all that is rare is written once, there.
template <class Tables>
struct WorldPack : Setting<Tables, CensusPack> {
    using Base = Setting<Tables, CensusPack>;
    using Base::census, Base::stage, Base::tables, Base::type, Base::plan, Base::is_fixture, Base::can_hold;
    template <class T>
    using PerType = typename Base::template PerType<T>;
    using Bool = Lanes;
    using Int = Ints;
    using Place = Points;
    struct Made : Ref {
        Where where;
    };
    /// One of a rule's second sprites, and the lanes in which it is one.
    struct Second : Ref {
        Lanes lanes;
    };
    /// A piece that a rule is to meet. Where there is none, `order` is kFar.
    struct Lead {
        Ints order;
        Ints square;
    };
    struct Raised {
        Shield shield;
        Lanes lanes;
    };
    struct FirstTimer {
        Ints tick;
        [[nodiscard]] Lanes due(Ints now) const { return tick <= now; }
    };

    static constexpr std::int32_t kFar = Ints::kMost;
    /// Sprites stay this near the level's corner, so that the distance between two fits.
    static constexpr std::int32_t kMostPixels = 8000;
    /// The most sprites of one type.
    static constexpr std::int32_t kMostSlots = 2000;
    /// What is made in a rollout is numbered from the first of these, and the last still fits when doubled.
    static constexpr Serial kFirstSerial = 12'000, kLastSerial = 16'000;
    static constexpr Fault fault = Fault::none;
    /// A fixture's list holds the few pieces that are in hand: a rule's first, one just made, and up to four seconds.
    static constexpr std::int32_t kFirstHand = 0, kMadeHand = 1, kSecondHands = 2, kHands = 6;

    std::int32_t range = 0;  ///< within which a sprite's own steps cannot take it beyond kMostPixels in a rollout
    Lanes active;
    Lanes given_up;
    Ints tick;
    Ints outcome;
    Ints score;
    DiceParts dice;
    FirstTimer timers;
    std::int32_t clock = 0;  ///< ticks since the rollout began
    Serial next_serial = 0;  ///< listed sprites share one until a horizon is drawn
    bool is_serial_used = false;
    std::int32_t headroom = 0;  ///< how many more slots and pieces there can be before any lane could meet the cap
    std::int32_t work = 0;
    bool has_doomed = false;
    Mask odd_fixtures = 0;  ///< the types that may have a piece on an odd tile
    Lanes lost_pieces;      ///< in this tick

    PerType<std::vector<SpritePack>> lists{};
    PerType<std::vector<Ints>> extras{};
    std::vector<Ints> verdicts;
    LatticePack lattice;
    FixturesPack fixtures;
    Buffer<Lead> stacks;  ///< tiles on which fixtures may meet each other; `order` is only kFar or not

    Buffer<Raised> shields;
    Buffer<Lead> firsts;
    Buffer<Second> seconds;
    CrowdPack crowd;

    explicit WorldPack(const World<Tables>& start)
        : Base{start.tables_data, start.stage},
          lattice(stage->info),
          fixtures(stage->lattice, start.fixtures, tables().outline.made_fixtures) {}

    [[nodiscard]] Where where(Lanes holds) { return {active, active && holds, any(active && holds)}; }
    [[nodiscard]] Where where_often(Lanes holds) { return {active, active && holds, true}; }
    [[nodiscard]] static bool where(bool holds) { return holds; }
    [[nodiscard]] static bool where_often(bool holds) { return holds; }
    void with_each_value(Ints number, auto&& visit) {
        for (Lanes left = active; any(left);) {
            const std::int32_t value = number[std::countr_zero(left.bits())];
            left = left && number != value;
            if (const auto only = where_often(number == value)) visit(value);
        }
    }
    template <class T>
    [[nodiscard]] Masked<T> write(T& variable) const {
        return {variable, active};
    }
    [[nodiscard]] Rolling roll() { return {dice, active, given_up}; }
    [[nodiscard]] static Lanes has_found(const Second& second) { return second.lanes; }

    void give_up(Lanes lanes = true) { given_up = given_up || (active && lanes); }
    void keep_small(Ints number) { give_up(!within(number + kMostLaneNumber, 2 * kMostLaneNumber)); }
    /// It is called wherever a sprite gets to other than by its own steps.
    void keep_near(Points at) { give_up(!squares_overlap(at, {}, range)); }
    void fail(Fault /*cause*/, std::int32_t /*at*/) { give_up(); }
    static void note_fired(std::int32_t /*rule*/) {}
    /// No lane does more work than all of them together.
    [[nodiscard]] bool afford(std::size_t jobs, std::int32_t /*rule*/) {
        work += static_cast<std::int32_t>(jobs);
        if (work > kMostWork) give_up();
        return work <= kMostWork;
    }
    [[nodiscard]] bool afford(Ints /*sprites*/, std::int32_t rule) { return afford(std::size_t{kMostSlots}, rule); }
    void earn(Ints points) {
        write(score) += points;
        keep_small(score);
    }

    [[nodiscard]] const SpritePack& operator[](Ref ref) const { return lists[ref.type][ref.index]; }
    [[nodiscard]] SpriteEditor edit(Ref ref) {
        stir(ref.type);
        if (is_fixture(ref.type)) lists[ref.type][ref.index].is_edited = true;
        return {lists[ref.type][ref.index], active};
    }

    /// A serial above those of all sprites so far, and of none to come.
    [[nodiscard]] Serial horizon() { return next_serial += std::exchange(is_serial_used, false) ? 1 : 0; }

    [[nodiscard]] bool is_empty(TypeId id) const { return census[id].slots == 0; }
    void each_listed(TypeId id, auto&& visit) {
        const std::int32_t slots = census[id].slots;
        for (std::int32_t index = 0; index < slots; ++index) {
            if (const auto only = where(lists[id][index].live)) visit(Ref{id, index});
        }
    }
    void each_unstirred(TypeId id, auto&& change) {
        each_listed(id, [&](Ref ref) { change(SpriteEditor{lists[id][ref.index], active}); });
    }
    void each_sprite(TypeId id, auto&& visit) {
        if (plan(id).storage != Storage::listed) return give_up(census[id].count > 0);
        const Serial first_new = horizon();
        each_listed(id, [&](Ref ref) {
            if (const auto only = where((*this)[ref].serial < first_new)) visit(ref);
        });
    }
    void with_nth(TypeId id, Ints index, auto&& visit) {
        each_listed(id, [&](Ref ref) {
            if (const auto only = where(index == 0)) visit(ref);
            write(index) += -1;
        });
    }

    void enthrone(Ref successor) {
        for (const TypeId id : this->list(tables().outline.avatars)) {
            for (std::int32_t index = 0; index < census[id].slots; ++index) {
                write(lists[id][index].is_player) = Ref{id, index} == successor;
            }
        }
    }
    void with_avatar(TypeId id, auto&& visit) {
        each_listed(id, [&](Ref ref) {
            if (const auto only = where_often((*this)[ref].is_player)) visit(ref);
        });
    }

    void stir(TypeId id) {
        if (plan(id).resting) census[id].stirred = clock;
    }
    [[nodiscard]] std::int32_t idle_for(TypeId id) const { return clock - census[id].stirred; }
    [[nodiscard]] bool calm(TypeId id) const { return plan(id).resting && idle_for(id) > 1; }

    [[nodiscard]] Point size(TypeId /*id*/, std::uint16_t /*shape*/) const { return {stage->block, stage->block}; }
    [[nodiscard]] Ints spot_of(TypeId id, Points at) const { return lattice.spot(at, plan(id).off_grid); }
    [[nodiscard]] Boxes box(Ref ref) const { return {(*this)[ref].at, size(ref.type, 0)}; }
    [[nodiscard]] Boxes last_box(Ref ref) const { return {(*this)[ref].last, size(ref.type, 0)}; }
    [[nodiscard]] double speed(Ref ref) const { return type(ref.type).speed; }
    [[nodiscard]] bool oriented(Ref ref) const { return type(ref.type).oriented; }

    [[nodiscard]] Points unit(Points way) {
        give_up(way.x != 0 && way.y != 0);
        return {greatest(-1, least(way.x, 1)), greatest(-1, least(way.y, 1))};
    }
    [[nodiscard]] Points course(Ref ref) { return unit((*this)[ref].moved()); }
    [[nodiscard]] Points shift(Points way, Ints tiles) {
        give_up(abs(tiles) > kMostPixels / stage->block);
        return advance({}, way, tiles * stage->block);
    }

    /// Whether a listed sprite overlaps any of those fixtures. Near the edge it may overstate.
    [[nodiscard]] Lanes is_on(Ref ref, Mask types) {
        if ((types & tables().outline.made_fixtures) != 0 || !fixtures.is_small())
            return share_bits(ground(ref), types);
        const Lanes was_on = fixtures.were_at((*this)[ref].spot, types);
        if ((types & tables().outline.removable_fixtures) == 0) return was_on;
        const auto only = where(was_on);
        return only ? was_on && share_bits(ground(ref), types) : false;
    }
    [[nodiscard]] Ints ground(Ref ref) {
        SpritePack& sprite = lists[ref.type][ref.index];
        if (const Lanes stale = active && sprite.spot != sprite.ground_spot; any(stale)) {
            assign(sprite.ground, stale, fixtures.at(sprite.spot, stale).low);
            assign(sprite.ground_spot, stale, sprite.spot);
        }
        return sprite.ground;
    }
    [[gnu::noinline]] void forget_ground(Lanes lanes) {
        each(tables(), field<&Outline::listed>(tables()), [&](TypeId id) {
            for (std::int32_t index = 0; plan(id).located && index < census[id].slots; ++index) {
                Masked(lists[id][index].ground_spot, lanes) = SpritePack::kUnknown;
            }
        });
    }

    [[nodiscard]] Ints& extra(Ref ref, std::int32_t slot) {
        stir(ref.type);
        return extras[ref.type][ref.index * tables().outline.extras + slot];
    }
    [[nodiscard]] Ints amount(Ref holder, TypeId resource) const {
        if (!can_hold(holder.type, resource)) return 0;
        return extras[holder.type][holder.index * tables().outline.extras + plan(resource).slot];
    }
    void set_amount(Ref holder, TypeId resource, Ints value) {
        if (!can_hold(holder.type, resource)) return;
        write(extra(holder, plan(resource).slot)) = value;
        keep_small(value);
    }

    void set_health(Ref ref, Ints value) {
        edit(ref).health = value;
        keep_small(value);
    }

    void raise(const Shield& shield) { shields.push_back({shield, active}); }
    [[nodiscard]] Lanes is_up(const Shield& shield) const {
        Lanes lanes;
        for (const Raised& raised : shields) lanes = lanes || (raised.shield == shield && raised.lanes);
        return lanes;
    }
};

}  // namespace troupe::vgdl
