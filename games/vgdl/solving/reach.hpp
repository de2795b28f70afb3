#pragma once

#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <vector>

#include "games/vgdl/solving/cast.hpp"

namespace troupe::vgdl {

/// Where each sprite can ever get to, and what it can become, however one plays and whatever the dice.
///
/// Sprites are followed one at a time through the rules of a tick. Whatever could ever be on a tile may be there
/// whenever the sprite comes, and what nothing can remove is sure to be. So it may overstate, and never understates.
struct Reach {
    /// A way for a sprite to be.
    struct Node {
        TypeId type = kNoType;
        Tile tile = kNoTile;  ///< kNoTile if it is off the map, or may be anywhere
        bool is_anywhere = false;
        bool is_dead = false;
        bool is_resting = false;  ///< between ticks
        bool may_vanish = false;
        bool may_arrive = false;      ///< at something fixed, which changes it or which it removes
        std::vector<int> next;        ///< what it may be or become in one tick
        std::vector<TypeId> removes;  ///< what it may remove by touching it
    };

    /// A sprite that asks for more of a resource than anyone can have.
    struct Shortage {
        Placement sprite;
        TypeId resource = kNoType;
        int needed = 0;
        int most = 0;
    };

    std::vector<Node> nodes;
    std::vector<int> starts;    ///< the node of each of Cast::sprites
    std::vector<bool> is_made;  ///< by type: in the course of a game
    /// A type, the rule that may remove it, and the type that it then touches. Either of the two may be missing.
    std::set<std::tuple<TypeId, const Trigger*, TypeId>> removals;
    std::vector<Shortage> shortages;
};

/// In games in which the avatar never touches the `untouched` types. Nothing if the level is too large to follow.
[[nodiscard]] std::optional<Reach> reach_of(const Cast& cast, std::span<const TypeId> untouched);

}  // namespace troupe::vgdl
