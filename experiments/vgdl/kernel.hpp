#pragma once

#include <vector>

#include "agents/player.hpp"
#include "games/vgdl/engine/stage.hpp"
#include "games/vgdl/engine/state/sprite.hpp"

namespace troupe::vgdl {

/// All that can be seen of a game between two ticks.
struct Frame {
    double score = 0;
    Outcome outcome = Outcome::running;
    Possessions avatar;
    std::vector<Figure> figures;  ///< by type, then by position
    Events events;                ///< of the tick just played
    Mishap mishap;
};

/// A game that is played from outside, one action at a time.
class Match {
public:
    virtual ~Match() = default;

    [[nodiscard]] virtual bool running() const = 0;
    /// Only while the game runs.
    virtual void step(Action action) = 0;
    [[nodiscard]] virtual Frame frame() const = 0;
};

/// A game's rules, the behaviours and the agents, compiled together and bound to a level.
/// This is all that crosses between the program and a game compiled later.
class Kernel {
public:
    virtual ~Kernel() = default;

    [[nodiscard]] virtual Episode play(const Player& player, Seed seed) const = 0;
    /// The caller owns the match, which must not outlive the kernel.
    [[nodiscard]] virtual Match* start(Seed seed) const = 0;
};

/// What a compiled game exports. The caller owns the kernel, which must not outlive the stage.
using KernelFactory = Kernel*(const Stage* stage);

}  // namespace troupe::vgdl
