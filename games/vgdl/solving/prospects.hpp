#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/vgdl/engine/state/world.hpp"
#include "games/vgdl/solving/reach.hpp"

namespace troupe::vgdl {

/// How far a state is from each way of winning, and whether the rules have closed them all.
class Prospects {
public:
    /// For wins in which the avatar never touches the `untouched` types.
    Prospects(const Cast& cast, std::span<const TypeId> untouched);

    /// Why the level cannot be won, in a designer's words. Empty unless that is proved.
    [[nodiscard]] const std::string& obstacle() const { return obstacle_; }
    /// The tiles that those words name.
    [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }

    /// True only if no play and no dice can win from there.
    [[nodiscard]] bool is_hopeless(const World<Plan>& world) const;

    struct Estimate {
        std::int32_t sprites = 0;  ///< still to be removed or made
        std::int32_t ticks = 0;    ///< that things have yet to be pushed to get anywhere
    };
    /// Of the nearest way to win. It only guides a search.
    [[nodiscard]] Estimate estimate(const World<Plan>& world) const;

private:
    /// For the sprites of one type that moves, the fewest ticks until something can happen, by tile.
    struct Table {
        TypeId type = kNoType;
        std::vector<std::int16_t> ticks;
    };

    /// A termination that wins.
    struct Goal {
        std::vector<TypeId> counted;
        std::int32_t limit = 0;
        bool wants_few = false;
        bool wants_many = false;
        bool can_grow = true;
        std::int32_t stuck = 0;      ///< counted sprites that never move, and that nothing can remove
        std::vector<Table> leaving;  ///< until a counted sprite is counted no more
        std::vector<Table> tools;    ///< until a sprite that is pushed removes a counted one
        /// If only tools remove counted sprites, and each is used up by that: how many one can remove. Otherwise 0.
        std::int32_t yield = 0;
    };

    /// Both return why the goal cannot be met from the start, if that is so.
    std::string weigh_leaving(Goal& goal, const Cast& cast, const Reach& reach);
    std::string weigh_tools(Goal& goal, const Cast& cast, const Reach& reach);
    [[nodiscard]] static Table table_of(TypeId type, std::span<const int> ticks, const Cast& cast, const Reach& reach);

    std::vector<Goal> goals_;
    std::vector<Table> errands_;  ///< until something that is pushed arrives anywhere
    std::string obstacle_;
    std::vector<Tile> tiles_;
};

}  // namespace troupe::vgdl
