#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/cluster/detail/players.hpp"
#include "core/detail/deck.hpp"
#include "core/executor.hpp"

namespace troupe::cluster::detail {

/// Deals the games of a batch to whichever rank has room, its own among them, and puts the results back in order.
class Dealer {
public:
    /// Gets a letter of outcomes from another rank, if there is one.
    using Inbox = std::function<std::optional<Letter>()>;

    /// `threads` are by rank.
    Dealer(Transport& transport, Inbox inbox, std::span<const int> threads, const StopToken& stop);

    /// As Executor::play. After a failure or an interruption it does not wait for other ranks, since one may be dead.
    void play(const Evaluator& evaluator, std::span<const Job> jobs, const Executor::Receiver& receive);

private:
    struct Hand {
        std::size_t threads = 0;
        std::size_t held = 0;      ///< orders whose outcomes have not come
        std::size_t capacity = 1;  ///< of each thread
        double seconds = 0;        ///< of a game, lately; 0 until one has been played
    };
    struct Dealt {
        troupe::detail::Deck::Card card;
        std::optional<Outcome> outcome;
    };

    void deal(const Evaluator& evaluator);
    [[nodiscard]] bool has_room(const Hand& hand, std::size_t all_held) const;
    [[nodiscard]] Order draw();
    void collect();
    void accept(Hand& hand, std::vector<Outcome> outcomes);
    void deliver(const Executor::Receiver& receive);

    Transport& transport_;
    Inbox inbox_;
    StopToken stop_;
    std::vector<Hand> hands_;
    std::size_t all_threads_ = 0;
    std::size_t most_capacity_ = 1;
    double seconds_ = 0;  ///< of a game on any rank, lately
    troupe::detail::Deck deck_;
    std::deque<Dealt> dealt_;        ///< and not yet delivered
    std::uint64_t first_dealt_ = 0;  ///< its number
    Players players_;
};

}  // namespace troupe::cluster::detail
