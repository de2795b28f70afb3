#include "core/cluster/detail/players.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/cluster/detail/failure.hpp"
#include "core/desk.hpp"

namespace troupe::cluster::detail {

Players::Players(int threads, StopToken stop) : stop_(std::move(stop)) {
    for (int i = 0; i < threads; ++i) threads_.emplace_back([this](const std::stop_token& ending) { work(ending); });
}

Players::~Players() { recall(); }

void Players::give(const Evaluator& evaluator, std::vector<Order> orders) {
    const std::scoped_lock lock(mutex_);
    evaluator_ = &evaluator;
    for (Order& order : orders) {
        waiting_.push_back(std::move(order));
        ordered_.notify_one();
    }
}

std::vector<Outcome> Players::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(done_, {});
}

void Players::wait(Seconds longest) {
    std::unique_lock lock(mutex_);
    played_.wait_for(lock, longest, [this] { return is_time_to_report(); });
}

bool Players::are_short_of_work() {
    const std::scoped_lock lock(mutex_);
    return playing_ + waiting_.size() < threads_.size() * capacity_;
}

void Players::recall() {
    std::unique_lock lock(mutex_);
    waiting_.clear();
    is_recalling_ = true;
    played_.wait(lock, [this] { return playing_ == 0; });
    is_recalling_ = false;
    done_.clear();
}

void Players::work(const std::stop_token& ending) {
    std::unique_lock lock(mutex_);
    while (ordered_.wait(lock, ending, [this] { return !waiting_.empty(); })) play(lock);
}

void Players::play(std::unique_lock<std::mutex>& lock) {
    Clerk clerk(*evaluator_, stop_);
    std::map<std::uint64_t, Clock::time_point> starts;
    while (!is_recalling_) {
        for (; !waiting_.empty() &&
               clerk.held() < fair_hand(clerk.capacity(), waiting_.size() + playing_, threads_.size());
             waiting_.pop_front(), ++playing_) {
            const Order& order = waiting_.front();
            clerk.take(order.number, order.job, order.game);
            starts[order.number] = Clock::now();
        }
        if (clerk.held() == 0) break;

        lock.unlock();
        std::vector<Played> games = clerk.work();
        lock.lock();

        capacity_ = clerk.capacity();
        playing_ -= games.size();
        for (Played& game : games) {
            const Failure failure = attempt([&] {
                if (game.failure) std::rethrow_exception(game.failure);
            });
            const Seconds taken = Clock::now() - starts.extract(game.ticket).mapped();
            done_.push_back({game.ticket, std::move(game.result), failure, taken.count(), capacity_});
        }
        if (is_time_to_report()) played_.notify_one();
    }
    // The lock has been held since the last game ended, so the evaluator is still there.
    playing_ -= clerk.held();
    if (is_recalling_) played_.notify_one();
}

}  // namespace troupe::cluster::detail
