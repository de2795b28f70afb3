#include "core/cluster/detail/players.hpp"

#include <utility>

#include "core/cluster/detail/failure.hpp"

namespace troupe::cluster::detail {
namespace {

Outcome carry_out(const Order& order, const Evaluator& evaluator, const StopToken& stop) {
    Outcome outcome{.number = order.number};
    const Clock::time_point start = Clock::now();
    outcome.failure = attempt([&] {
        stop.throw_if_requested();
        outcome.result = evaluator.evaluate(order.job, order.game);
    });
    outcome.seconds = Seconds(Clock::now() - start).count();
    return outcome;
}

}  // namespace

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
    return playing_ + waiting_.size() < threads_.size();
}

void Players::recall() {
    std::unique_lock lock(mutex_);
    waiting_.clear();
    played_.wait(lock, [this] { return playing_ == 0; });
    done_.clear();
}

void Players::work(const std::stop_token& ending) {
    std::unique_lock lock(mutex_);
    while (ordered_.wait(lock, ending, [this] { return !waiting_.empty(); })) {
        const Evaluator& evaluator = *evaluator_;
        const Order order = std::move(waiting_.front());
        waiting_.pop_front();
        ++playing_;

        lock.unlock();
        Outcome outcome = carry_out(order, evaluator, stop_);
        lock.lock();

        --playing_;
        done_.push_back(std::move(outcome));
        if (is_time_to_report()) played_.notify_one();
    }
}

}  // namespace troupe::cluster::detail
