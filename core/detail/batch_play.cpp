#include "core/detail/batch_play.hpp"

#include <algorithm>
#include <utility>

namespace troupe::detail {

BatchPlay::BatchPlay(const Evaluator& evaluator, std::span<const Job> jobs, const Executor::Receiver& receive,
                     int threads, StopToken stop)
    : evaluator_(evaluator),
      receive_(receive),
      threads_(std::min<std::uint64_t>(threads, Deck(jobs).left())),
      stop_(std::move(stop)),
      deck_(jobs) {}

void BatchPlay::serve() {
    Clerk clerk(evaluator_, stop_);
    for (std::unique_lock lock(mutex_); !failure_;) {
        fill(clerk);
        if (clerk.held() == 0) {
            if (deck_.left() == 0) return;
            delivered_.wait(lock);
            continue;
        }
        lock.unlock();
        std::vector<Played> games = clerk.work();
        lock.lock();
        held_ -= games.size();
        for (Played& game : games) {
            // A failure waits its turn like a result, so the one reported is the same on any number of threads.
            if (game.failure) deck_.discard();
            Drawn& place = drawn_[game.ticket - first_];
            place.played = std::move(game);
        }
        if (!is_delivering_) deliver(lock);
    }
}

void BatchPlay::finish() const {
    if (failure_) std::rethrow_exception(failure_);
}

void BatchPlay::fill(Clerk& clerk) {
    while (deck_.left() > 0 && clerk.held() < hand_for(clerk.capacity(), deck_.left() + held_, threads_) &&
           drawn_.size() < lead_for(clerk.capacity()) * threads_) {
        const Deck::Card card = drawn_.emplace_back(Drawn{deck_.draw()}).card;
        clerk.take(first_ + drawn_.size() - 1, deck_.job_of(card), card.game);
        ++held_;
    }
}

void BatchPlay::deliver(std::unique_lock<std::mutex>& lock) {
    is_delivering_ = true;
    while (!failure_ && !drawn_.empty() && drawn_.front().played) {
        const auto& [card, played] = drawn_.front();
        lock.unlock();
        std::exception_ptr failure = played->failure;
        try {
            if (!failure) receive_(card.job, card.game, played->result);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        failure_ = failure;
        drawn_.pop_front();
        ++first_;
        delivered_.notify_all();
    }
    is_delivering_ = false;
}

}  // namespace troupe::detail
