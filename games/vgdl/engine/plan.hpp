#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/vgdl/rules.hpp"

/// How the engine runs a game: its rules, less what can never happen, and what is known of each type in advance.
/// A plan does not depend on the level. It is made by games/vgdl/planner.hpp.
namespace troupe::vgdl {

/// A set of fixture types, one bit each.
using Mask = std::uint32_t;

enum class Storage : std::int32_t {
    scenery,  ///< nothing ever happens to it, so it is only counted
    fixture,  ///< it stays on one tile, where it is looked up; it costs nothing until it is touched
    listed,   ///< in its type's list
};

/// More updates than a game has. Longer cooldowns are cut to it, so that a sprite's rest fits 16 bits.
inline constexpr std::int32_t kForever = 10'000;

/// Lanes have 16 bits. So a score, an amount or a health there is at most this, in magnitude, as is a change to one.
inline constexpr std::int32_t kMostLaneNumber = 16'000;
/// And there are at most so many types of fixture.
inline constexpr int kMostLaneFixtures = 15;

// Like the rows of rules.hpp, these reach the compiler as raw numbers.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

struct TypePlan {
    Storage storage = Storage::scenery;
    Mask bit = 0;               ///< a fixture's
    Mask met_fixtures = 0;      ///< the fixtures that some rule pairs it with, if it is one
    Slice members;              ///< those of its family that can exist
    std::int32_t slot = kNone;  ///< where holders keep their amount of it, among their extras
    std::int32_t shape = 0;     ///< its size when new, as an index into Stage::shapes

    bool updates = false;   ///< it is in the sprite order
    bool moves = false;     ///< its position may differ from its last one
    bool drifts = false;    ///< its passive move may do something
    bool resting = false;   ///< nothing happens to it except through rules
    bool off_grid = false;  ///< it may stand between tiles
    bool slants = false;    ///< it may face other than along an axis
    bool odd_size = false;  ///< it may not be one tile in size
    bool speed_varies = false;
    bool gains_orientation = false;  ///< a sprite of it may be oriented though its type is not
    bool removable = false;
    bool shot = false;        ///< it may count as the avatar's
    bool lands = false;       ///< it can be grounded
    bool has_extras = false;  ///< it holds resources, is pulled, or remembers a target
    bool solitary = false;    ///< an avatar or a singleton: there is seldom more than one
    bool straddled = false;   ///< a fixture that is looked for by sprites between tiles
    bool reports = false;     ///< its contacts may be events, or may ground it, so none of them is silent
    bool located = false;     ///< its spot is asked for, and so kept up
    std::array<bool, 3> padding{};
};

/// One run of a pair rule over its sprites.
struct Pass {
    Trigger trigger;
    Slice firsts;       ///< the types of A that can matter
    Slice seconds;      ///< the types of B that can exist
    Slice listed;       ///< those of `seconds` that are in lists
    Mask fixtures = 0;  ///< and those that are fixtures

    bool shieldable = false;
    bool undoes = false;  ///< its effect may return a B to where it was
    /// It returns A to where it was, with no score, and no B makes it an event. So only an A that has moved matters.
    bool retreat = false;
    bool exact_mask = false;  ///< the lattice tells without fail whether `fixtures` are touched: none is off the map
    /// It only dooms A, and makes no event. So any one B is as good as all of them, however many are piled up.
    bool erases = false;
    bool on_grid = false;  ///< none of its sprites stands between tiles
    std::array<bool, 2> padding{};
};

/// Where a path chaser's memory lies among its extras, from Outline::memory.
namespace memory_slot {
enum : std::int32_t { kHasTarget, kType, kSerial, kShape, kX, kY, kHasFallback, kFallbackX, kFallbackY, kCount };
}

struct Outline {
    Slice avatars;            ///< the types that the player may control
    Slice updated;            ///< the other listed types that update, in their order
    Slice listed;             ///< all listed types
    Slice edged;              ///< those that have EOS rules
    Slice mindful;            ///< those that remember a target
    Slice resources;          ///< the types that can be held
    Slice timer_rules;        ///< the rules that a timer may run
    std::int32_t extras = 0;  ///< numbers for each sprite that has extras
    std::int32_t memory = kNone;
    std::int32_t verdicts = 0;  ///< rules that remember whether they last scored
    Mask made_fixtures = 0;     ///< those that can be made during the game
    Mask removable_fixtures = 0;

    bool has_fixtures = false;
    bool has_helm = false;  ///< an avatar may steer by an angle or cast
    bool indexes_crowds = false;
    bool has_shields = false;
    bool suits_lanes =
        false;  ///< every sprite is a tile in size, and keeps to its type's speed and to whole directions
    std::array<bool, 3> padding{};
};

#pragma GCC diagnostic pop

/// The engine's tables as run-time data. A compiled game has constant arrays of the same names: see
/// arena/vgdl/kernel_source.hpp.
struct Plan {
    static constexpr bool kUnrolled = false;
    template <class T>
    using PerType = std::vector<T>;

    Outline outline;
    std::vector<SpriteType> types;
    std::vector<TypePlan> type_plans;
    std::vector<Rule> rules;
    /// By rule: where a pull's tick lies among the extras, or a collection's verdict among the verdicts; or kNone.
    std::vector<std::int32_t> rule_slots;
    std::vector<Trigger> timed;
    std::vector<Trigger> at_edge;  ///< by exact type
    std::vector<Pass> passes;
    std::vector<Ending> endings;
    std::vector<TypeId> lists;
};

}  // namespace troupe::vgdl
