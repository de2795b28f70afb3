#pragma once

#include <array>
#include <cstdlib>
#include <limits>

#include "games/vgdl/engine/sprites/things.hpp"

/// Sprites that wander, and those that head for or away from others with no regard for walls.
namespace troupe::vgdl::sprite {

/// Keeps a heading for `cons` updates, then draws another. The first heading is to stand still.
Action wander(auto& world, Ref self) {
    Sprite& sprite = world.edit(self);
    if (sprite.count < world.type(self.type).cons) {
        ++sprite.count;
    } else {
        sprite.heading = static_cast<std::uint16_t>(world.dice.heading());
        sprite.count = 0;
    }
    return sprite.heading;
}

[[nodiscard]] inline double distance(const SpriteType& chaser, Point from, Point to) {
    if (chaser.continuous) return length(to_vec(to) + -to_vec(from));
    return static_cast<double>(std::abs(std::int64_t{to.x} - from.x) + std::abs(std::int64_t{to.y} - from.y));
}

/// Visits the sprites of the chaser's `stype`, or those of its family if there are none.
void each_quarry(const auto& world, TypeId chaser, auto&& visit) {
    TROUPE_UNROLL
    for (const TypeId sought : world.list(world.type(chaser).stypes)) {
        const bool exact = world.census[sought].count > 0;
        TROUPE_UNROLL
        for (const TypeId member : world.list(world.plan(sought).members)) {
            if (exact && member != sought) continue;
            for (const Sprite& quarry : world.sprites(member)) visit(quarry.at);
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

/// Each set of headings, which has a bit for each action, as a list.
inline constexpr auto kOffers = [] {
    struct Offer {
        std::array<std::uint8_t, 4> actions{};
        std::int32_t count = 0;
    };
    std::array<Offer, 2U << kGoRight> offers{};
    for (unsigned set = 0; set < offers.size(); ++set) {
        for (std::uint8_t heading = kGoUp; heading <= kGoRight; ++heading) {
            if ((set >> heading & 1) != 0) offers[set].actions[offers[set].count++] = heading;
        }
    }
    return offers;
}();

inline constexpr Traits kChaser = kActs | kSteers | kSeeks | kRolls;

struct Chaser {
    static constexpr Entry kEntry{"Chaser", "is_npc=True speed=1 cons=0 stype! fleeing=False maxDistance=-1", kChaser};

    static void update(auto& world, Ref self) {
        chase(world, self, [](const Sprite&, Point) { return true; });
    }

    /// Every nearest quarry offers its headings, and one of all those is drawn.
    static void chase(auto& world, Ref self, auto sees) {
        passive_move(world, self);
        const SpriteType& type = world.type(self.type);
        const Sprite& sprite = world[self];
        double nearest = std::numeric_limits<double>::infinity();
        std::int32_t options = 0;
        unsigned offered = 0;  // by the last of the nearest
        each_quarry(world, self.type, [&](Point quarry) {
            const double gap = distance(type, sprite.at, quarry);
            if (gap > nearest || !sees(sprite, quarry)) return;
            offered = headings(type, sprite.at, quarry);
            options = (gap < nearest ? 0 : options) + count(offered);
            nearest = gap;
        });
        if (options == 0 || (type.max_distance != -1 && nearest > type.max_distance)) {
            walk(world, self, wander(world, self));
            return;
        }
        std::int32_t skip = world.dice.below(options);
        if (options != count(offered)) [[unlikely]] {  // several are as near: find whose heading was drawn
            offered = 0;
            each_quarry(world, self.type, [&](Point quarry) {
                if (skip < count(offered) || distance(type, sprite.at, quarry) != nearest) return;
                if (!sees(sprite, quarry)) return;
                skip -= count(offered);
                offered = headings(type, sprite.at, quarry);
            });
        }
        walk(world, self, kOffers[offered].actions[skip]);
    }

private:
    static std::int32_t count(unsigned offered) { return kOffers[offered].count; }

    /// The actions, one bit each, by which a shift of one pixel brings it nearer, or further if it flees.
    static unsigned headings(const SpriteType& type, Point from, Point to) {
        const unsigned nearer = unsigned{to.y < from.y} << kGoUp | unsigned{to.x < from.x} << kGoLeft |
                                unsigned{to.y > from.y} << kGoDown | unsigned{to.x > from.x} << kGoRight;
        constexpr unsigned kAll = 1U << kGoUp | 1U << kGoLeft | 1U << kGoDown | 1U << kGoRight;
        return type.fleeing ? nearer ^ kAll : nearer;
    }
};

struct Fleeing : Chaser {
    static constexpr Entry kEntry{"Fleeing", "is_npc=True speed=1 cons=0 stype! fleeing=True maxDistance=-1", kChaser};
};

struct LosChaser {
    static constexpr Entry kEntry{"LOSChaser", Chaser::kEntry.parameters, kChaser};

    static void update(auto& world, Ref self) {
        Chaser::chase(world, self, [](const Sprite& sprite, Point quarry) {
            const Point gap = quarry - sprite.at;
            switch (sprite.heading) {
                case kGoUp: return gap.x == 0 && gap.y <= 0;
                case kGoDown: return gap.x == 0 && gap.y >= 0;
                case kGoLeft: return gap.y == 0 && gap.x <= 0;
                case kGoRight: return gap.y == 0 && gap.x >= 0;
                default: return false;
            }
        });
    }
};

}  // namespace troupe::vgdl::sprite
