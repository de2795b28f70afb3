#pragma once

#include <cstdint>

#include "agents/player.hpp"

namespace troupe {

/// Seats at which one thread plays several games of tree search on one level. Each comes out as it would alone.
class Table {
public:
    virtual ~Table() = default;

    /// So many games are played at once. There are seats for twice as many, which then take turns.
    [[nodiscard]] virtual int lanes() const = 0;
    /// Starts a game at a free seat, and says which.
    virtual int seat(const Player& player, Seed seed) = 0;
    /// A bit for each seat whose game is over.
    [[nodiscard]] virtual std::uint64_t over() const = 0;
    /// Frees such a seat.
    [[nodiscard]] virtual Episode leave(int seat) = 0;

    /// Each plays about so many iterations of each game in play, or stops when one is over, and says how many it played
    /// in all. The first plays them in the lanes of vectors, and the second one game after another.
    virtual std::uint64_t play_together(int iterations) = 0;
    virtual std::uint64_t play_apart(int iterations) = 0;
};

}  // namespace troupe
