#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "core/cluster/detail/patience.hpp"
#include "core/cluster/transport.hpp"
#include "core/stop.hpp"

namespace troupe::cluster::detail {

/// The threads of one rank. They play orders in the order given. One thread calls all of this.
class Players {
public:
    Players(int threads, StopToken stop);
    ~Players();

    /// The evaluator must last until their outcomes have been taken, or until recall().
    void give(const Evaluator& evaluator, std::vector<Order> orders);
    /// Of the games that have ended since the last call.
    [[nodiscard]] std::vector<Outcome> take();
    /// Returns sooner if there are outcomes, and so few orders wait that it is time to ask for more.
    void wait(Seconds longest);
    /// Whether a thread could play more.
    [[nodiscard]] bool are_short_of_work();
    /// Forgets all orders and outcomes, once no thread is at work on them.
    void recall();

private:
    void work(const std::stop_token& ending);
    /// Until this thread has no game in hand.
    void play(std::unique_lock<std::mutex>& lock);
    [[nodiscard]] bool is_time_to_report() const { return !done_.empty() && waiting_.size() <= done_.size(); }

    StopToken stop_;
    std::mutex mutex_;
    std::condition_variable_any ordered_;
    std::condition_variable played_;
    const Evaluator* evaluator_ = nullptr;
    std::deque<Order> waiting_;
    std::size_t playing_ = 0;
    std::size_t capacity_ = 1;  ///< of a thread
    bool is_recalling_ = false;
    std::vector<Outcome> done_;
    std::vector<std::jthread> threads_;  ///< last, so that they end before what they use
};

}  // namespace troupe::cluster::detail
