#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "arena/table.hpp"

namespace troupe {

/// The CPU time of this thread. Unlike the wall clock, it does not run while the thread waits for a core.
[[nodiscard]] double thread_cpu_seconds();

/// Games at a table, played together or apart, whichever the clock has lately shown to be quicker. Few games, or a
/// level with a crowd in one of them, are quicker apart. The choice shows in nothing but the time taken.
class Sitting {
public:
    /// Trees of more iterations than this, side by side, would not fit in the processor's cache.
    static constexpr int kMostSeatedIterations = 2000;

    struct Finished {
        std::uint64_t ticket = 0;
        Episode episode;
        double cpu_seconds = 0;
    };
    using Amendment = std::function<void(const Player&, Episode&)>;

    [[nodiscard]] static bool suits(const Player& player) {
        return player.agent == AgentKind::mcts && player.iterations <= kMostSeatedIterations;
    }

    explicit Sitting(std::shared_ptr<Table> table);

    /// Each episode is given to this as it ends, after those that were added before.
    void add(Amendment amendment) { amendments_.push_back(std::move(amendment)); }

    [[nodiscard]] int lanes() const { return table_->lanes(); }
    [[nodiscard]] bool is_full() const { return seated_ == std::ssize(guests_); }
    [[nodiscard]] int seated() const { return seated_; }
    void seat(std::uint64_t ticket, const Player& player, Seed seed);

    /// Plays for about a millisecond, or a decision of each game if that is longer.
    [[nodiscard]] std::vector<Finished> play();

private:
    struct Guest {
        std::uint64_t ticket = 0;
        Player player;
        double cpu_seconds = 0;
    };
    /// Of late, with older work counting for less.
    struct Pace {
        double seconds = 0;
        double iterations = 0;

        [[nodiscard]] double cost() const { return iterations > 0 ? seconds / iterations : 0; }
    };

    void play_a_turn();

    std::shared_ptr<Table> table_;
    std::vector<Amendment> amendments_;
    std::vector<Guest> guests_;  ///< by seat
    int seated_ = 0;
    double seconds_a_guest_ = 0;  ///< so far, for one who has been here all along
    Pace together_;
    Pace apart_;
    double credit_ = 0;  ///< seconds that may be lost in trying the slower way
};

}  // namespace troupe
