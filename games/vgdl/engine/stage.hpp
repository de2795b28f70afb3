#pragma once

#include <cstdint>
#include <vector>

#include "core/game.hpp"
#include "games/vgdl/engine/state/lattice.hpp"
#include "games/vgdl/engine/state/routes.hpp"
#include "games/vgdl/rules.hpp"

namespace troupe::vgdl {

/// Contacts and timers in one tick. The busiest of GVGAI's games has a few thousand.
inline constexpr std::int32_t kMostWork = 1'000'000;

/// Why a game ended outside its rules. The first two are limits; at the others GVGAI crashes or hangs.
enum class Fault : std::int32_t {
    none,
    too_many_sprites,
    too_much_work,
    no_avatar,
    no_class,
    makes_own_type,
    no_target,
    grows_own_list,
    endless_timer,
};

/// What never changes in one level. All states and threads share it. It is made by games/vgdl/setup.hpp.
struct Stage {
    GameInfo info;
    std::int32_t block = 1;
    Point screen;
    Lattice lattice;
    std::vector<Point> shapes;  ///< a tile's size, then each type's
    std::int32_t largest = 1;   ///< the longest side among them
    std::vector<Figure> placements;
    std::int32_t most_sprites = 0;
    const Routes* routes = nullptr;  ///< null unless something finds paths

    // Work that is never hot is lent by the program, so that compiling a game need not compile it again.
    const Rules* rules = nullptr;
    Mishap (*explain)(const Stage&, Fault, std::int32_t culprit) = nullptr;
    void (*put_in_order)(std::vector<Figure>&) = nullptr;
};

}  // namespace troupe::vgdl
