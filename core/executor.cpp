#include "core/executor.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <stdexcept>
#include <utility>

#include "core/cores.hpp"
#include "core/detail/batch_play.hpp"

namespace troupe {

using detail::Delivery, detail::Task;

int default_threads() {
    static const int threads = std::min(static_cast<int>(usable_cores().size()), kMostThreads);
    return threads;
}

Executor::Executor(int threads, StopToken stop, Play elsewhere)
    : threads_(threads), stop_(std::move(stop)), elsewhere_(std::move(elsewhere)) {
    if (threads < 1 || threads > kMostThreads) throw std::invalid_argument("the number of threads is out of range");
    pool_ = detail::make_ordered_pool(threads);
}

void Executor::run(const std::function<Task()>& next) {
    std::atomic<bool> failing = false;
    std::exception_ptr failure;
    // A failure waits its turn like a result, so the one reported is the same on any number of threads.
    const auto attempt = [&](const Task& task) -> Delivery {
        try {
            stop_.throw_if_requested();
            return task();
        } catch (...) {
            failing = true;
            return [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
        }
    };
    const auto deliver = [&](const Delivery& delivery) {
        try {
            if (!failure) delivery();
        } catch (...) {
            failing = true;
            failure = std::current_exception();
        }
    };
    pool_->run([&]() -> Task {
        Task task = failing ? Task() : next();
        if (!task) return {};
        return [&, task = std::move(task)] { return [&, delivery = attempt(task)] { deliver(delivery); }; };
    });
    if (failure) std::rethrow_exception(failure);
}

void Executor::play(const Evaluator& evaluator, std::span<const Job> jobs, const Receiver& receive) {
    if (elsewhere_) return elsewhere_(evaluator, jobs, receive);
    detail::BatchPlay batch(evaluator, jobs, receive, threads_, stop_);
    const auto serve = [&](std::size_t /*thread*/) {
        batch.serve();
        return true;
    };
    static_cast<void>(map(batch.threads(), serve));
    batch.finish();
}

std::vector<Tally> Executor::tally(const Evaluator& evaluator, std::span<const Job> jobs, const Receiver& receive) {
    std::vector<Tally> tallies;
    try {
        play(evaluator, jobs, [&](std::size_t job, std::uint64_t game, const Result& result) {
            tallies.resize(job + 1);
            tallies[job].add(result);
            receive(job, game, result);
        });
    } catch (const Interrupted&) {
        return tallies;
    }
    tallies.resize(jobs.size());
    return tallies;
}

}  // namespace troupe
