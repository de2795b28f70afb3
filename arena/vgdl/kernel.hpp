#pragma once

#include "agents/player.hpp"
#include "arena/playback.hpp"
#include "arena/table.hpp"
#include "games/vgdl/engine/stage.hpp"

namespace troupe::vgdl {

/// A game's rules, the behaviours and the agents, compiled together and bound to a level.
/// This is all that crosses between the program and a game compiled later.
class Kernel {
public:
    virtual ~Kernel() = default;

    [[nodiscard]] virtual Episode play(const Player& player, Seed seed) const = 0;
    /// The caller owns the playback, which must not outlive the kernel.
    [[nodiscard]] virtual Playback* start(Seed seed) const = 0;
    /// The same for a table. It is null unless lanes suit the game and the level.
    [[nodiscard]] virtual Table* open_table() const = 0;
};

/// What a compiled game exports. The caller owns the kernel, which must not outlive the stage.
using KernelFactory = Kernel*(const Stage* stage);

}  // namespace troupe::vgdl
