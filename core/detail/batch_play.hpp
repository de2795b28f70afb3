#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <span>

#include "core/desk.hpp"
#include "core/detail/deck.hpp"
#include "core/executor.hpp"

namespace troupe::detail {

/// One call of Executor::play. Each thread draws games for its desk, and whoever ends the oldest delivers it.
class BatchPlay {
public:
    BatchPlay(const Evaluator& evaluator, std::span<const Job> jobs, const Executor::Receiver& receive, int threads,
              StopToken stop);

    /// No more than there are games.
    [[nodiscard]] std::size_t threads() const { return threads_; }
    /// What each of the threads does. It needs none of the others to have started.
    void serve();
    /// Throws the first failure, if there was one.
    void finish() const;

private:
    struct Drawn {
        Deck::Card card;
        std::optional<Played> played;
    };

    void fill(Clerk& clerk);
    void deliver(std::unique_lock<std::mutex>& lock);

    const Evaluator& evaluator_;
    const Executor::Receiver& receive_;
    std::size_t threads_;
    StopToken stop_;

    std::mutex mutex_;
    std::condition_variable delivered_;
    Deck deck_;
    std::deque<Drawn> drawn_;  ///< and not yet delivered
    std::uint64_t first_ = 0;  ///< its ticket
    std::size_t held_ = 0;     ///< by all desks
    bool is_delivering_ = false;
    std::exception_ptr failure_;
};

}  // namespace troupe::detail
