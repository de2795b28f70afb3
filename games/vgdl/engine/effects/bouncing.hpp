#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "games/vgdl/engine/effects/killing.hpp"
#include "games/vgdl/engine/motion.hpp"

/// The effects of continuous physics.
namespace troupe::vgdl::effect {

void redirect(auto& world, Ref self, Vec way) {
    Sprite& sprite = world.edit(self);
    sprite.facing = unit(way);
    sprite.speed = std::max(length(way) * sprite.speed, world.type(self.type).gravity);
}

/// How a sprite met an obstacle. At a corner it may be both ways, or neither.
struct Impact {
    bool horizontal = false;
    bool vertical = false;

    /// By which of two gaps the sprite closed first.
    static Impact by_time(const Sprite& sprite, Vec gap) {
        const Vec velocity = sprite.facing * sprite.speed;
        const Vec time{std::abs(gap.x / velocity.x), std::abs(gap.y / velocity.y)};
        return {time.x < time.y, time.y < time.x};
    }
};

/// A batch effect runs once on A and all that it touches. It has a `turn` in place of `run`.
template <class Effect>
struct Batch {
    /// Returns how many times the rule scores.
    static std::int32_t run_on_all(OneGame auto& world, Ref a, std::span<const Ref> touched) {
        const auto [obstacle, parts] = obstacle_of(world, a, touched);
        Effect::turn(world, a, impact(world, a, obstacle));
        go_back(world.edit(a), world.plan(a.type));
        for (const Ref b : touched) {
            if (world.plan(b.type).moves) go_back(world.edit(b), world.plan(b.type));
        }
        return parts;
    }

    /// Under EOS, TIME or a timer there is no B, and so nothing to run.
    static void run(OneGame auto& /*world*/, const Rule& /*rule*/, Ref /*a*/, Ref /*b*/) {}

private:
    /// Two sprites in line count as one obstacle. Otherwise it is the one that was nearest.
    static std::pair<Box, std::int32_t> obstacle_of(const auto& world, Ref a, std::span<const Ref> touched) {
        if (touched.size() == 2) {
            const Box one = world.box(touched[0]);
            const Box other = world.box(touched[1]);
            if (one.centre().x == other.centre().x) {
                return {{{one.at.x, std::min(one.at.y, other.at.y)}, {one.size.x, 2 * one.size.y}}, 2};
            }
            if (one.centre().y == other.centre().y) {
                return {{{std::min(one.at.x, other.at.x), one.at.y}, {2 * one.size.x, one.size.y}}, 2};
            }
        }
        const auto gap = [&](Ref b) { return length(world.last_box(b).centre() + -world.last_box(a).centre()); };
        const auto nearer = [&](Ref one, Ref other) { return gap(one) < gap(other); };
        return {world.box(*std::min_element(touched.begin(), touched.end(), nearer)), 1};
    }

    static Impact impact(const auto& world, Ref a, const Box& obstacle) {
        const Box own = world.box(a);
        const Impact full{obstacle.at.y <= own.at.y && own.bottom() <= obstacle.bottom(),
                          obstacle.at.x <= own.at.x && own.right() <= obstacle.right()};
        if (full.horizontal || full.vertical) return full;
        const auto gap = [](double velocity, double start, double size, double other_start, double other_size) {
            if (velocity > 0) return other_start - (start + size);
            return velocity < 0 ? other_start + other_size - start : other_start - start;
        };
        const Box last = world.last_box(a);
        const Vec velocity = world[a].facing * world[a].speed;
        return Impact::by_time(world[a], {gap(velocity.x, last.at.x, last.size.x, obstacle.at.x, obstacle.size.x),
                                          gap(velocity.y, last.at.y, last.size.y, obstacle.at.y, obstacle.size.y)});
    }
};

struct WallBounce : Batch<WallBounce> {
    static constexpr Entry kEntry{"wallBounce", "", kNeedsB | kBatch | kPhysical | kUndoes};

    static void turn(auto& world, Ref a, Impact impact) {
        Vec& facing = world.edit(a).facing;
        if (!impact.vertical) facing.x = -facing.x;
        if (impact.vertical || !impact.horizontal) facing.y = -facing.y;
    }
};

struct WallReverse : Batch<WallReverse> {
    static constexpr Entry kEntry{"wallReverse", "", kNeedsB | kBatch | kPhysical | kUndoes};

    static void turn(auto& world, Ref a, Impact impact) {
        redirect(world, a, {impact.vertical ? world[a].facing.x : -world[a].facing.x, 0});
    }
};

struct WallStop {
    static constexpr Entry kEntry{"wallStop", "", kNeedsB | kPhysical | kBlocksA};

    static void run(OneGame auto& world, const Rule& /*rule*/, Ref a, Ref b) {
        put_flush(world, a, b);
        const Vec apart = world.box(a).centre() + -world.box(b).centre();
        const Vec facing = world[a].facing;
        redirect(world, a, std::abs(apart.x) > std::abs(apart.y) ? Vec{0, facing.y} : Vec{facing.x, 0});
    }
};

struct BounceDirection {
    static constexpr Entry kEntry{"bounceDirection", "maxBounceAngleDeg=60", kNeedsB | kPhysical};

    static void run(OneGame auto& world, const Rule& rule, Ref a, Ref b) {
        constexpr double kRadiansPerDegree = 0.017453292519943295;
        const auto gap = [](double start, double size, double other_start, double other_size) {
            return std::min(std::abs(other_start - (start + size)), std::abs(other_start + other_size - start));
        };
        const Box last = world.last_box(a);
        const Box bat = world.box(b);
        const Impact impact = Impact::by_time(world[a], {gap(last.at.x, last.size.x, bat.at.x, bat.size.x),
                                                         gap(last.at.y, last.size.y, bat.at.y, bat.size.y)});
        const Vec off_centre = world.box(a).centre() + -bat.centre();
        const auto angle = [&](double offset, double size) {
            return std::clamp(offset / (size / 2), -1.0, 1.0) * (rule.amount * kRadiansPerDegree);
        };
        Vec& facing = world.edit(a).facing;
        if (impact.vertical) {
            const double turn = angle(off_centre.x, bat.size.x);
            facing = unit({std::sin(turn), off_centre.y < 0 ? -std::cos(turn) : std::cos(turn)});
        } else if (impact.horizontal) {
            const double turn = angle(-off_centre.y, bat.size.y);
            facing = unit({off_centre.x > 0 ? std::cos(turn) : -std::cos(turn), -std::sin(turn)});
        } else {
            facing.x = -facing.x;
        }
    }
};

struct HalfSpeed {
    static constexpr Entry kEntry{"halfSpeed", "", kPhysical};

    static void run(OneGame auto& world, const Rule& /*rule*/, Ref a, Ref /*b*/) { world.edit(a).speed /= 2; }
};

struct KillIfSlow {
    static constexpr Entry kEntry{"killIfSlow", "limspeed=1", kNeedsB | kRemovesA | kSenses};

    static void run(OneGame auto& world, const Rule& rule, Ref a, Ref b) {
        double closing = length(world[a].facing + -world[b].facing);
        if (world.type(b.type).is_static) closing = world.speed(a);
        if (world.type(a.type).is_static) closing = world.speed(b);
        kill_if(world, a, closing < rule.amount);
    }
};

struct KillIfNotUpright {
    static constexpr Entry kEntry{"killIfNotUpright", "", kRemovesA};

    static void run(OneGame auto& world, const Rule& /*rule*/, Ref a, Ref /*b*/) {
        constexpr double kFullTurn = 6.283185307179586;
        const double angle = std::fmod((a == world.avatar ? world.helm.angle : 0) + kFullTurn, kFullTurn);
        kill_if(world, a, angle <= 4.4 || angle >= 5.0);  // straight up is 3π/2
    }
};

}  // namespace troupe::vgdl::effect
