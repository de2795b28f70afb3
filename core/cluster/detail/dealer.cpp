#include "core/cluster/detail/dealer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/cluster/detail/failure.hpp"
#include "core/desk.hpp"

namespace troupe::cluster::detail {
namespace {

using troupe::detail::kLeadPerThread, troupe::detail::lead_for;

/// A thread has games in reserve for about this long, which covers a report, its answer and the naps on their way.
constexpr double kSecondsInReserve = 0.005;
constexpr double kMostInReserve = kLeadPerThread / 2.0;

void update_recent(double& mean, double seconds) { mean = mean > 0 ? std::lerp(mean, seconds, 0.1) : seconds; }

}  // namespace

Dealer::Dealer(Transport& transport, Inbox inbox, std::span<const int> threads, const StopToken& stop)
    : transport_(transport), inbox_(std::move(inbox)), stop_(stop), players_(threads[0], stop) {
    for (const int count : threads) {
        hands_.push_back({.threads = static_cast<std::size_t>(count)});
        all_threads_ += hands_.back().threads;
    }
}

void Dealer::play(const Evaluator& evaluator, std::span<const Job> jobs, const Executor::Receiver& receive) try {
    deck_ = troupe::detail::Deck(jobs);
    while (deck_.left() > 0 || !dealt_.empty()) {
        stop_.throw_if_requested();
        deal(evaluator);
        players_.wait(nap_within(Seconds(seconds_)));
        collect();
        deliver(receive);
    }
} catch (...) {
    players_.recall();
    hands_[0].held = 0;
    first_dealt_ += dealt_.size();
    dealt_.clear();
    throw;
}

void Dealer::deal(const Evaluator& evaluator) {
    std::vector<std::vector<Order>> orders(hands_.size());
    std::size_t all_held = 0;
    for (const Hand& hand : hands_) all_held += hand.held;
    // A game at a time round the table, so that a small batch reaches every rank.
    for (bool has_dealt = true; std::exchange(has_dealt, false);) {
        for (std::size_t rank = 0; rank < hands_.size(); ++rank) {
            if (deck_.left() == 0 || dealt_.size() >= lead_for(most_capacity_) * all_threads_ ||
                !has_room(hands_[rank], all_held))
                continue;
            orders[rank].push_back(draw());
            ++hands_[rank].held;
            ++all_held;
            has_dealt = true;
        }
    }
    for (std::size_t rank = 1; rank < hands_.size(); ++rank) {
        if (!orders[rank].empty()) transport_.send(static_cast<int>(rank), std::move(orders[rank]));
    }
    players_.give(evaluator, std::move(orders[0]));
}

bool Dealer::has_room(const Hand& hand, std::size_t all_held) const {
    const double wanted = hand.seconds > 0 ? std::min(std::ceil(kSecondsInReserve / hand.seconds), kMostInReserve) : 1;
    // Reserves shrink with the deck. Its last games go only to free threads, so that none waits behind a long one.
    const std::uint64_t fair = (deck_.left() / all_threads_ + 1) / 2;
    const std::uint64_t reserve = std::min(static_cast<std::uint64_t>(wanted) * hand.capacity, fair);
    return hand.held < hand.threads * (fair_hand(hand.capacity, deck_.left() + all_held, all_threads_) + reserve);
}

Order Dealer::draw() {
    const auto card = dealt_.emplace_back(Dealt{deck_.draw()}).card;
    return {.number = first_dealt_ + dealt_.size() - 1, .job = deck_.job_of(card), .game = card.game};
}

void Dealer::collect() {
    accept(hands_[0], players_.take());
    while (std::optional<Letter> letter = inbox_())
        accept(hands_.at(letter->sender), std::get<std::vector<Outcome>>(std::move(letter->message)));
}

void Dealer::accept(Hand& hand, std::vector<Outcome> outcomes) {
    hand.held -= outcomes.size();
    for (Outcome& outcome : outcomes) {
        if (outcome.number < first_dealt_) continue;  // of a batch that has failed
        // A signal to any rank is one to the run. The search must know, or it would go on from half a batch.
        if (outcome.failure.kind == Failure::Kind::interrupted) stop_.request();
        // A failure waits its turn like a result, so the one reported is the same on any number of ranks.
        if (outcome.failure.kind != Failure::Kind::none) deck_.discard();
        hand.capacity = outcome.capacity;
        most_capacity_ = std::max(most_capacity_, hand.capacity);
        update_recent(hand.seconds, outcome.seconds);
        update_recent(seconds_, outcome.seconds);
        Dealt& place = dealt_.at(outcome.number - first_dealt_);
        place.outcome = std::move(outcome);
    }
}

void Dealer::deliver(const Executor::Receiver& receive) {
    for (; !dealt_.empty() && dealt_.front().outcome; dealt_.pop_front(), ++first_dealt_) {
        const auto& [card, outcome] = dealt_.front();
        rethrow(outcome->failure);
        receive(card.job, card.game, outcome->result);
    }
}

}  // namespace troupe::cluster::detail
