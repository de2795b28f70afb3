#include "core/cluster/follower.hpp"

#include <thread>
#include <utility>

#include "core/cluster/detail/failure.hpp"
#include "core/cluster/detail/players.hpp"

namespace troupe::cluster {

void Follower::perform(const std::function<void()>& work) {
    transport_.send(0, Farewell{detail::attempt(work)});
    while (!is_dismissed_) static_cast<void>(await_message());
}

void Follower::serve(const Seat& seat, const Maker& make) {
    transport_.send(0, seat);
    const Message answer = await_message();
    if (is_dismissed_) return;
    // If this rank ended at a signal, the launcher would kill the leader before it has saved the search.
    const GentleStop gentle(stop_);
    for (std::optional<Brief> brief = std::get<Brief>(answer); brief;) {
        const std::shared_ptr<const Evaluator> evaluator = make(brief->text);
        transport_.send(0, Ready{evaluator->statistics()});
        brief = play(*evaluator, brief->threads);
    }
}

std::optional<Brief> Follower::play(const Evaluator& evaluator, int threads) {
    using detail::Clock;
    detail::Players players(threads, stop_);
    for (Clock::time_point last_busy = Clock::now();;) {
        if (std::vector<Outcome> outcomes = players.take(); !outcomes.empty()) {
            transport_.send(0, std::move(outcomes));
            last_busy = Clock::now();
        }
        while (std::optional<Message> message = next_message()) {
            if (is_dismissed_) return std::nullopt;
            if (const auto* next = std::get_if<Brief>(&*message)) return *next;
            players.give(evaluator, std::get<std::vector<Order>>(std::move(*message)));
        }
        // While every thread plays, new orders can wait until one of them wakes this one.
        const bool is_waiting = players.are_short_of_work() || transport_.has_mail_under_way();
        players.wait(is_waiting ? detail::nap_within(Clock::now() - last_busy) : detail::kLongestNap);
    }
}

std::optional<Message> Follower::next_message() {
    std::optional<Letter> letter = transport_.receive();
    if (!letter) return std::nullopt;
    is_dismissed_ = std::holds_alternative<Dismissal>(letter->message);
    return std::move(letter->message);
}

Message Follower::await_message() {
    for (const detail::Clock::time_point start = detail::Clock::now();;) {
        if (std::optional<Message> message = next_message()) return std::move(*message);
        std::this_thread::sleep_for(detail::nap_within(detail::Clock::now() - start));
    }
}

}  // namespace troupe::cluster
