#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/vgdl/engine/engine.hpp"
#include "games/vgdl/engine/lanes/collisions.hpp"
#include "games/vgdl/engine/lanes/roots.hpp"

namespace troupe::vgdl {

/// Plays a rollout in each lane, of at most `Depth` steps, and keeps what the behaviours want to know of them.
template <class Tables, int Depth>
class Rollouts {
public:
    using Game = Engine<Tables>;
    using Seeds = DiceParts;

    [[nodiscard]] static bool suit(const Game& game) {
        const GameInfo& info = game.info();
        return game.tables().outline.suits_lanes && LatticePack::suits(info) &&
               (std::max(info.width, info.height) + 1) * info.tile_size < range_in(game);
    }

    /// They must suit the game, which must outlive them.
    explicit Rollouts(const Game& game) : world_(game.start(0)), roots_(sized(world_)) {
        world_.range = range_in(game);
        if constexpr (requires { steps_[0].alive.resize(0); }) {
            for (Step& step : steps_) step.alive.resize(game.tables().types.size());
        }
    }

    /// See Roots::load().
    [[nodiscard]] bool load(int lane, World<Tables>& real, bool is_new) { return roots_.load(lane, real, is_new); }

    /// Plays from the states that were loaded, reseeded with `dice`. Gives the lanes that were not given up.
    [[gnu::noinline, gnu::flatten]] Lanes play(Lanes lanes, const Seeds& dice, const std::array<Ints, Depth>& plans) {
        roots_.rewind(lanes);
        world_.dice = Rolling::seeded(dice);
        events_.clear();
        lengths_ = 0;
        for (; world_.clock < Depth && any(world_.active); ++world_.clock) {
            play_tick(world_, plans[world_.clock], events_);
            ++world_.write(lengths_);
            world_.active = world_.active && !world_.given_up && world_.outcome == Outcome::running;
            look(steps_[world_.clock]);
        }
        each_row(world_.tables(), world_.tables().types, [&](TypeId type) {
            if (!world_.is_fixture(type)) return;
            for (SpritePack& hand : world_.lists[type]) {
                if (hand.is_edited) detail::let_go(world_, type, hand);
            }
        });
        return lanes && !world_.given_up;
    }

    [[nodiscard]] int length(int lane) const { return lengths_[lane]; }

    /// Calls `visit(lane, event)` for the events in those lanes, in the order in which they happened.
    void each_event(Lanes lanes, auto&& visit) const {
        for (const EventPack& event : events_) {
            const bool is_hit = !world_.type(event.actor).is_avatar;
            each_lane((event.lanes && lanes).bits(), [&](int lane) {
                const Tile tile = world_.stage->lattice.tile(event.spot[lane]);
                visit(lane, Event{event.actor, event.other, is_hit, tile, event.at.x[lane], event.at.y[lane]});
            });
        }
    }

    /// As a Sight. Only that of a rollout's last step has a score and an outcome.
    struct Glimpse {
        const Rollouts& rollouts;
        int lane = 0;
        int step = 0;
        Outcome outcome = Outcome::running;

        [[nodiscard]] bool over() const { return outcome != Outcome::running; }
        [[nodiscard]] double score() const { return rollouts.world_.score[lane]; }
        [[nodiscard]] bool is_alive(TypeId type) const { return (rollouts.steps_[step].alive[type] >> lane & 1) != 0; }
        [[nodiscard]] Tile tile() const { return rollouts.steps_[step].tile[lane]; }
    };
    [[nodiscard]] Glimpse after(int lane, int step) const { return {*this, lane, step}; }
    [[nodiscard]] Glimpse end(int lane) const {
        return {*this, lane, length(lane) - 1, static_cast<Outcome>(world_.outcome[lane])};
    }

private:
    using Pack = WorldPack<Tables>;

    struct Step {
        Ints tile;
        typename Pack::template PerType<unsigned> alive{};  ///< a bit for each lane
    };

    static std::int32_t range_in(const Game& game) {
        constexpr int kStepsInAnUpdate = 2;
        double speed = 1;
        for (const SpriteType& type : game.tables().types) speed = std::max(speed, std::abs(type.speed));
        return Pack::kMostPixels - truncate(kStepsInAnUpdate * Depth * speed * game.info().tile_size);
    }

    static Pack& sized(Pack& world) {
        const auto types = std::ssize(world.tables().types);
        if constexpr (requires { world.census.resize(0); }) {
            world.census.resize(types);
            world.lists.resize(types);
            world.extras.resize(types);
        }
        for (TypeId type = 0; type < types; ++type) {
            SpritePack hand{.facing = world.type(type).orientation, .health = world.type(type).health};
            if (world.is_fixture(type)) world.lists[type].assign(Pack::kHands, hand);
        }
        return world;
    }

    void look(Step& step) {
        Points at = Point{-world_.stage->block, 0};
        each(world_.tables(), field<&Outline::avatars>(world_.tables()), [&](TypeId type) {
            world_.with_avatar(
                type, [&](Ref avatar) { at = choose(world_.active && !world_[avatar].dead, world_[avatar].at, at); });
        });
        step.tile = world_.lattice.tile(at);
        each_row(world_.tables(), world_.tables().types,
                 [&](TypeId type) { step.alive[type] = world_.is_alive(type).bits(); });
    }

    Pack world_;
    Roots<Tables> roots_;
    EventPacks events_;
    Ints lengths_;
    std::array<Step, Depth> steps_;
};

}  // namespace troupe::vgdl
