#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>

#include "games/vgdl/engine/sprites/chasers.hpp"

/// Chasers that go round the game's obstacles.
namespace troupe::vgdl::sprite {

void follow_route(auto& world, Ref self, Action route) {
    if (route != kNil) walk(world, self, route);
}

/// Of several that are as near, the first.
[[nodiscard]] std::optional<Point> nearest_quarry(const auto& world, Ref self) {
    double nearest = std::numeric_limits<double>::infinity();
    std::optional<Point> target;
    each_quarry(world, self.type, [&](Point quarry) {
        const double gap = distance(world.type(self.type), world[self].at, quarry);
        if (gap >= nearest) return;
        nearest = gap;
        target = quarry;
    });
    return target;
}

struct PathChaser {
    static constexpr Entry kEntry{"PathChaser", Chaser::kEntry.parameters, kChaser | kFindsPaths};

    static void update(OneGame auto& world, Ref self) {
        passive_move(world, self);
        if (const std::optional<Point> target = nearest_quarry(world, self)) {
            follow_route(world, self, world.stage->routes->route(world[self].at, *target));
            world.edit(self).count = world.type(self.type).cons;
        } else {
            walk(world, self, wander(world, self));
        }
    }
};

struct AStarChaser {
    static constexpr Entry kEntry{"AStarChaser", "is_npc=True speed=1 stype!",
                                  kActs | kSteers | kSeeks | kFindsPaths | kSeesWalls | kOwnClass};

    /// It stops on every tile, and turns only there, so that a slow one does not catch on corners.
    static void update(OneGame auto& world, Ref self) {
        passive_move(world, self);
        const std::int32_t block = world.stage->block;
        const Point at = world[self].at;
        const auto past_a_tile = [&](std::int32_t pixel) { return (pixel % block + block) % block; };
        if (world[self].heading == kNil || (past_a_tile(at.x) == 0 && past_a_tile(at.y) == 0)) {
            const std::optional<Point> target = nearest_quarry(world, self);
            world.edit(self).heading =
                static_cast<std::uint16_t>(target ? world.stage->routes->route(at, *target) : kNil);
        }
        if (world[self].heading == kNil) return;
        const Point way = kHeadings[world[self].heading];
        const std::int32_t past = past_a_tile(way.x != 0 ? at.x : at.y);
        const std::int32_t room = way.x + way.y < 0 && past > 0 ? past : block - past;
        active_move(world, self, way, world.speed(self),
                    [&](double tiles) { return std::min(stride(world, self.type, tiles), room); });
    }
};

struct PathAltChaser {
    static constexpr Entry kEntry{"PathAltChaser", "is_npc=True speed=1 cons=0 stype1! stype2 randomTarget=False",
                                  kChaser | kFindsPaths | kRemembers | kManyTypes};

    static void update(OneGame auto& world, Ref self) {
        using namespace memory_slot;  // NOLINT(google-build-using-namespace)
        passive_move(world, self);
        const std::span<std::int32_t> memory = memory_of(world, self);
        keep_track(world, self);
        const Box own = world.box(self);
        if (memory[kHasTarget] == 0 || own.contains({{memory[kX], memory[kY]}, world.stage->shapes[memory[kShape]]})) {
            const Ref target = choose_target(world, self);
            if (!target) {
                walk(world, self, world.dice.heading());
                return;
            }
            memory[kHasTarget] = 1;
            memory[kType] = target.type;
            memory[kSerial] = static_cast<std::int32_t>(world[target].serial);
            keep_track(world, self);
        }
        Action route = world.stage->routes->route(own.at, {memory[kX], memory[kY]});
        if (route == kNil && memory[kHasFallback] != 0) {
            route = world.stage->routes->route(own.at, {memory[kFallbackX], memory[kFallbackY]});
        } else {
            memory[kHasFallback] = 1;
            memory[kFallbackX] = memory[kX];
            memory[kFallbackY] = memory[kY];
        }
        follow_route(world, self, route);
    }

    /// Notes where the target is. The tick calls this before sprites leave: one that has left is sought where it ended.
    static void keep_track(auto& world, Ref self) {
        using namespace memory_slot;  // NOLINT(google-build-using-namespace)
        const std::span<std::int32_t> memory = memory_of(world, self);
        if (memory[kHasTarget] == 0) return;
        const auto serial = static_cast<Serial>(memory[kSerial]);
        const std::span<const Sprite> kin = world.sprites(memory[kType]);
        const auto target =
            std::partition_point(kin.begin(), kin.end(), [&](const Sprite& sprite) { return sprite.serial < serial; });
        if (target == kin.end() || target->serial != serial) return;
        memory[kX] = target->at.x;
        memory[kY] = target->at.y;
        memory[kShape] = target->shape;
    }

private:
    static std::span<std::int32_t> memory_of(auto& world, Ref self) {
        return world.extras_of(self).subspan(world.tables().outline.memory);
    }

    [[gnu::noinline]] static Ref choose_target(auto& world, Ref self) {
        const SpriteType& type = world.type(self.type);
        if (type.stypes.count == 0) return {};
        const TypeId sought = world.list(type.stypes)[world.spare_dice.below(type.stypes.count)];
        // The type's own sprites and then its family's, so a leaf's come twice.
        Buffer<Ref>& candidates = world.seconds;
        candidates.clear();
        const auto offer = [&](TypeId kin) {
            for (std::int32_t index = 0; index < world.census[kin].count; ++index) candidates.push_back({kin, index});
        };
        offer(sought);
        for (const TypeId member : world.list(world.plan(sought).members)) offer(member);

        if (candidates.empty()) {
            if (type.random_target) world.fail(Fault::no_target, self.type);
            return {};
        }
        if (type.random_target) return candidates[world.dice.below(static_cast<std::int32_t>(candidates.size()))];
        const auto gap = [&](Ref other) { return distance(type, world[self].at, world[other].at); };
        return *std::min_element(candidates.begin(), candidates.end(), [&](Ref a, Ref b) { return gap(a) < gap(b); });
    }
};

struct RandomPathAltChaser {
    static constexpr Entry kEntry{"RandomPathAltChaser",
                                  "is_npc=True speed=1 cons=0 stype1! stype2 randomTarget=False epsilon=0",
                                  PathAltChaser::kEntry.traits};

    static void update(OneGame auto& world, Ref self) {
        if (world.dice.fine() >= world.type(self.type).prob) return PathAltChaser::update(world, self);
        passive_move(world, self);
        walk(world, self, world.dice.heading());
    }
};

}  // namespace troupe::vgdl::sprite
