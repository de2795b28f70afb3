#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "games/vgdl/engine/lanes/life.hpp"
#include "games/vgdl/engine/state/world.hpp"

namespace troupe::vgdl {

/// Where the rollouts of a WorldPack start: the real state of the game in each lane, turned from one form to the other.
template <class Tables>
class Roots {
    using Pack = WorldPack<Tables>;

public:
    explicit Roots(Pack& pack) : pack_(pack), lists_(pack.lists), extras_(pack.extras), census_(pack.census) {
        for (Lane& lane : lanes_) lane.stirred.resize(pack.tables().types.size());
    }

    /// Takes in a game's state, and says whether lanes can hold it. Unless the game `is_new` to the lane, only those
    /// fixtures are read that have changed since the last call.
    [[nodiscard, gnu::noinline]] bool load(int lane, World<Tables>& real, bool is_new) {
        pack_.fixtures.rewind();
        is_stale_ = true;
        if (pack_.tables().outline.has_fixtures) load_fixtures(lane, real, is_new);
        lanes_[lane].population = real.population;
        bool fits = is_small(real.score) && real.population < kMostPopulation &&
                    lanes_[lane].numbered < Pack::kFirstSerial && lanes_[lane].stacks.size() <= kMostStacks;
        for (const TypeId type : real.list(real.tables().outline.listed))
            fits &= real.census[type].count <= Pack::kMostSlots;
        for (TypeId type = 0; fits && type < std::ssize(real.census); ++type) fits = load_type(lane, real, type);
        tick_.set(lane, real.tick);
        score_.set(lane, real.score);
        first_timer_.set(lane, std::min<std::int64_t>(real.timers.first_tick(), Pack::kFar));
        verdicts_.resize(real.verdicts.size());
        for (std::size_t slot = 0; slot < verdicts_.size(); ++slot) verdicts_[slot].set(lane, real.verdicts[slot]);
        return fits;
    }

    /// Sets the pack at the start of a rollout in those lanes, which have been loaded.
    void rewind(Lanes lanes) {
        const bool is_other = std::exchange(is_stale_, false) || lanes.bits() != gathered_;
        const bool copies_all = is_other || pack_.fixtures.has_changed();  // even a resting sprite knows its ground
        if (is_other) gather_up(lanes);
        each_row(pack_.tables(), pack_.tables().types, [&](TypeId type) {
            const TypePlan& plan = pack_.plan(type);
            const bool has_rested = plan.resting && pack_.census[type].stirred + pack_.type(type).cooldown < 0;
            if (plan.storage == Storage::listed && (copies_all || !has_rested)) copy_list(type);
            if (plan.storage != Storage::scenery || copies_all) pack_.census[type] = census_[type];
        });
        pack_.fixtures.rewind();
        pack_.stacks.cut_at(pack_.stacks.begin() + stacks_);
        if (pack_.tables().outline.verdicts > 0) pack_.verdicts = verdicts_;
        pack_.active = lanes;
        pack_.given_up = false;
        pack_.tick = tick_;
        pack_.score = score_;
        pack_.outcome = Outcome::running;
        pack_.timers = {first_timer_};
        pack_.clock = 0;
        pack_.next_serial = Pack::kFirstSerial;
        pack_.headroom = headroom_;
    }

private:
    static constexpr std::size_t kMostStacks = 8;
    /// An ending may add up three counts of sprites.
    static constexpr std::int32_t kMostPopulation = Ints::kMost / 3;

    struct Lane {
        std::vector<std::int32_t> stirred;  ///< by type, counted from its tick
        std::vector<Point> stacks;          ///< where fixtures that a rule pairs share a tile
        std::int32_t population = 0;
        /// Real serials outgrow 16 bits, so pieces are numbered anew in their order. Those from `unseen` on have yet to
        /// be.
        Serial numbered = 0;
        Serial unseen = 0;
    };
    struct Newcomer {
        Serial serial = 0;
        Spot spot = 0;
        Mask bit = 0;

        friend auto operator<=>(const Newcomer&, const Newcomer&) = default;
    };

    static bool is_small(std::int64_t number) { return std::abs(number) <= kMostLaneNumber; }

    static void put(Lanes& lanes, int lane, bool is_in) {
        lanes = Lanes::from_bits((lanes.bits() & ~(1U << lane)) | unsigned{is_in} << lane);
    }

    void load_fixtures(int lane, World<Tables>& real, bool is_new) {
        Lane& own = lanes_[lane];
        const bool loads_all = is_new || own.numbered >= Pack::kFirstSerial;
        if (loads_all) own = {.stirred = std::move(own.stirred)};
        newcomers_.clear();
        real.fixtures.take_changes([&](Spot spot) {
            if (!loads_all) load_spot(lane, real, spot);
        });
        for (Spot spot = 0; loads_all && spot < real.stage->lattice.spots(); ++spot) load_spot(lane, real, spot);
        if (newcomers_.size() > 1) std::sort(newcomers_.begin(), newcomers_.end());
        for (const auto& [serial, spot, bit] : newcomers_) {
            if (serial < own.unseen) continue;  // a spot may be visited twice
            pack_.fixtures.load_serial(lane, spot, bit, own.numbered++);
            own.unseen = serial + 1;
        }
    }

    [[gnu::noinline]] void load_spot(int lane, const World<Tables>& real, Spot spot) {
        Mask seen = 0;
        Mask met = 0;
        bool is_odd = false;
        Point at;
        real.fixtures.each_on(spot, ~Mask{0}, [&](Ref piece) {
            const Sprite& sprite = real[piece];
            const SpriteType& type = real.type(piece.type);
            const TypePlan& plan = real.plan(piece.type);
            is_odd |= (seen & plan.bit) != 0 || real.stage->lattice.tile(spot) == kNoTile || sprite.last != sprite.at ||
                      sprite.facing != type.orientation || sprite.health != type.health ||
                      sprite.is(Sprite::kShot) != plan.shot;
            met |= seen & plan.met_fixtures;
            seen |= plan.bit;
            at = sprite.at;
            if ((plan.bit & real.tables().outline.made_fixtures) != 0)
                newcomers_.push_back({sprite.serial, spot, plan.bit});
        });
        pack_.fixtures.load_cell(lane, spot, real.fixtures.at(spot) | (is_odd ? FixturesPack::kOdd : 0));
        if (is_odd) pack_.odd_fixtures |= seen;
        std::vector<Point>& stacks = lanes_[lane].stacks;
        std::erase_if(stacks, [&](Point other) { return real.stage->lattice.spot(other) == spot; });
        if (met != 0) stacks.push_back(at);
    }

    bool load_type(int lane, const World<Tables>& real, TypeId type) {
        const Census& census = real.census[type];
        census_[type].count.set(lane, census.count);
        census_[type].dead.set(lane, census.dead);
        lanes_[lane].stirred[type] = census.stirred - real.tick;
        if (real.plan(type).storage != Storage::listed) return true;

        const std::int32_t extras = real.plan(type).has_extras ? real.tables().outline.extras : 0;
        if (census.count > std::ssize(lists_[type])) {
            lists_[type].resize(census.count);
            extras_[type].resize(std::size_t{1} * census.count * extras);
        }
        bool fits = true;
        for (std::int32_t index = 0; index < census.count; ++index) {
            fits &= load_sprite(lane, real.lists[type][index], lists_[type][index]);
            put(lists_[type][index].is_player, lane, real.avatar == Ref{type, index});
        }
        for (std::int32_t index = 0; index < census.count * extras; ++index) {
            extras_[type][index].set(lane, real.extras[type][index]);
            fits &= is_small(real.extras[type][index]);
        }
        return fits;
    }

    bool load_sprite(int lane, const Sprite& from, SpritePack& to) const {
        const Point facing = truncate(from.facing);
        to.at.set(lane, from.at);
        to.last.set(lane, from.last);
        to.spot.set(lane, from.spot);
        to.last_spot.set(lane, from.last_spot);
        to.facing.set(lane, facing);
        to.health.set(lane, from.health);
        to.count.set(lane, from.count);
        to.rest.set(lane, from.rest);
        to.age.set(lane, from.age);
        to.heading.set(lane, from.heading);
        for (const Sprite::Flag flag : {Sprite::kFresh, Sprite::kShot, Sprite::kDead})
            put(to.flag(flag), lane, from.is(flag));
        const auto is_near = [&](Point at) { return squares_overlap(at, {}, pack_.range); };
        return to_vec(facing) == from.facing && is_near(from.at) && is_near(from.last) && is_small(from.health) &&
               is_small(from.count);
    }

    /// Works out what the lanes have in common.
    [[gnu::noinline]] void gather_up(Lanes lanes) {
        gathered_ = lanes.bits();
        pack_.fixtures.rewind();
        const std::int32_t most_sprites = std::min(pack_.stage->most_sprites, kMostPopulation);
        headroom_ = most_sprites;
        each_lane(gathered_,
                  [&](int lane) { headroom_ = std::min(headroom_, most_sprites - lanes_[lane].population); });
        for (TypeId type = 0; type < std::ssize(census_); ++type) {
            CensusPack& census = census_[type];
            census.stirred = -2 * kForever;
            each_lane(gathered_,
                      [&](int lane) { census.stirred = std::max(census.stirred, lanes_[lane].stirred[type]); });
            if (pack_.plan(type).storage != Storage::listed) continue;
            for (census.slots = 0; any(lanes && census.count > census.slots); ++census.slots) {
                SpritePack& sprite = lists_[type][census.slots];
                sprite.live = lanes && census.count > census.slots;
                if (!pack_.plan(type).located) continue;
                sprite.ground = pack_.fixtures.at(sprite.spot, sprite.live).low;
                sprite.ground_spot = sprite.spot;
            }
            headroom_ -= census.slots;
            if (census.slots > std::ssize(pack_.lists[type])) detail::add_slots(pack_, type, census.slots);
        }
        pack_.stacks.clear();
        for (stacks_ = 0;; ++stacks_) {
            typename Pack::Lead stack{Pack::kFar, 0};
            Points at;
            each_lane(gathered_, [&](int lane) {
                if (stacks_ >= lanes_[lane].stacks.size()) return;
                stack.order.set(lane, 0);
                at.set(lane, lanes_[lane].stacks[stacks_]);
            });
            if (!any(stack.order == 0)) break;
            pack_.stacks.push_back({stack.order, pack_.lattice.square(at)});
        }
    }

    void copy_list(TypeId type) {
        const std::int32_t slots = census_[type].slots;
        for (std::int32_t index = 0; index < slots; ++index) pack_.lists[type][index] = lists_[type][index];
        if (!pack_.plan(type).has_extras) return;
        for (std::int32_t index = 0; index < slots * pack_.tables().outline.extras; ++index) {
            pack_.extras[type][index] = extras_[type][index];
        }
    }

    Pack& pack_;
    decltype(Pack::lists) lists_;
    decltype(Pack::extras) extras_;
    decltype(Pack::census) census_;
    std::vector<Ints> verdicts_;
    Ints tick_;
    Ints score_;
    Ints first_timer_;
    std::array<Lane, kLanes> lanes_;
    Buffer<Newcomer> newcomers_;
    std::int32_t headroom_ = 0;
    unsigned gathered_ = 0;
    std::size_t stacks_ = 0;
    bool is_stale_ = true;
};

}  // namespace troupe::vgdl
