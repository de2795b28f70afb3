#pragma once

#include <array>
#include <cstdlib>

#include "games/vgdl/engine/sprites/things.hpp"

/// Sprites that wander, and those that head for or away from others with no regard for walls.
namespace troupe::vgdl::sprite {

/// Keeps a heading for `cons` updates, then draws another. The first heading is to stand still.
template <class World>
IntOf<World> wander(World& world, Ref self) {
    auto&& sprite = world.edit(self);
    if (const auto only = world.where_often(sprite.count++ >= world.type(self.type).cons)) {
        sprite.heading = world.roll().heading();
        sprite.count = 0;
    }
    return world[self].heading;
}

[[nodiscard]] inline double distance(const SpriteType& chaser, Point from, Point to) {
    if (chaser.continuous) return length(to_vec(to) + -to_vec(from));
    return static_cast<double>(std::abs(std::int64_t{to.x} - from.x) + std::abs(std::int64_t{to.y} - from.y));
}

/// Visits the sprites of the chaser's `stype`, or those of its family if there are none.
void each_quarry(auto& world, TypeId chaser, auto&& visit) {
    TROUPE_UNROLL
    for (const TypeId sought : world.list(world.type(chaser).stypes)) {
        TROUPE_UNROLL
        for (const TypeId member : world.list(world.plan(sought).members)) {
            if (const auto only = world.where(member == sought || world.census[sought].count == 0)) {
                world.each_listed(member, [&](Ref quarry) { visit(world[quarry].at); });
            }
        }
    }
}

struct RandomNpc {
    static constexpr Entry kEntry{"RandomNPC", "is_npc=True speed=1 cons=0", kActs | kSteers | kRolls};

    static void update(auto& world, Ref self) {
        passive_move(world, self);
        walk(world, self, wander(world, self));
    }
};

/// A set of headings has a bit for each, from kGoUp on. By set: its list, in four bits a heading, and its size.
inline constexpr auto kOffers = [] {
    std::array<std::int32_t, 16> lists{};
    for (int set = 0; set < std::ssize(lists); ++set) {
        for (Action heading = kGoRight; heading >= kGoUp; --heading) {
            if ((set >> (heading - kGoUp) & 1) != 0) lists[set] = lists[set] << 4 | heading;
        }
    }
    return lists;
}();
inline constexpr std::array<std::int32_t, 16> kOfferSizes{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

inline constexpr Traits kChaser = kActs | kSteers | kSeeks | kRolls;

struct Chaser {
    static constexpr Entry kEntry{"Chaser", "is_npc=True speed=1 cons=0 stype! fleeing=False maxDistance=-1", kChaser};

    static void update(auto& world, Ref self) {
        chase(world, self, [](const auto& /*sprite*/, const auto& /*quarry*/) { return true; });
    }

    /// Every nearest quarry offers its headings, and one of all those is drawn.
    template <class World>
    static void chase(World& world, Ref self, auto sees) {
        using Int = IntOf<World>;
        passive_move(world, self);
        const SpriteType& type = world.type(self.type);
        const auto& sprite = world[self];
        decltype(distance(type, sprite.at, sprite.at)) nearest = World::kFar;
        Int options = 0;
        Int offered = 0;  // by the last of the nearest
        each_quarry(world, self.type, [&](const auto& quarry) {
            const auto gap = distance(type, sprite.at, quarry);
            if (const auto only = world.where_often(gap <= nearest && sees(sprite, quarry))) {
                world.write(offered) = headings(type, sprite.at, quarry);
                world.write(options) = choose(gap < nearest, 0, options) + count(offered);
                world.write(nearest) = gap;
            }
        });
        const auto is_aimless = options == 0 || (type.max_distance != -1 && nearest > type.max_distance);
        Int heading = kNil;
        if (const auto only = world.where(is_aimless)) world.write(heading) = wander(world, self);
        if (const auto only = world.where(!is_aimless)) {
            Int skip = world.roll().below(options);
            if (const auto ties = world.where(options != count(offered))) [[unlikely]] {  // whose heading was drawn?
                world.write(offered) = 0;
                each_quarry(world, self.type, [&](const auto& quarry) {
                    const auto is_next = world.where_often(
                        skip >= count(offered) && distance(type, sprite.at, quarry) == nearest && sees(sprite, quarry));
                    if (!is_next) return;
                    world.write(skip) = skip - count(offered);
                    world.write(offered) = headings(type, sprite.at, quarry);
                });
            }
            world.write(heading) = look_up<kOffers>(offered) >> (skip << 2) & 15;
        }
        walk(world, self, heading);
    }

private:
    static auto count(auto offered) { return look_up<kOfferSizes>(offered); }

    /// The set of headings by which a shift of one pixel brings it nearer, or further if it flees.
    static auto headings(const SpriteType& type, const auto& from, const auto& to) {
        const auto nearer = choose(to.y < from.y, 1, 0) | choose(to.x < from.x, 2, 0) | choose(to.y > from.y, 4, 0) |
                            choose(to.x > from.x, 8, 0);
        return nearer ^ (type.fleeing ? 15 : 0);
    }
};

struct Fleeing : Chaser {
    static constexpr Entry kEntry{"Fleeing", "is_npc=True speed=1 cons=0 stype! fleeing=True maxDistance=-1", kChaser};
};

struct LosChaser {
    static constexpr Entry kEntry{"LOSChaser", Chaser::kEntry.parameters, kChaser};

    static void update(auto& world, Ref self) {
        Chaser::chase(world, self, [](const auto& sprite, const auto& quarry) {
            const auto gap = quarry - sprite.at;
            const auto heading = sprite.heading;
            return (gap.x == 0 && ((heading == kGoUp && gap.y <= 0) || (heading == kGoDown && gap.y >= 0))) ||
                   (gap.y == 0 && ((heading == kGoLeft && gap.x <= 0) || (heading == kGoRight && gap.x >= 0)));
        });
    }
};

}  // namespace troupe::vgdl::sprite
