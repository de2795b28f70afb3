#include "core/executor.hpp"

#include <atomic>
#include <exception>
#include <stdexcept>
#include <utility>

#include "core/detail/ordered_pool.hpp"
#include "core/interruption.hpp"

namespace troupe {
namespace {

using detail::Delivery;
using detail::Task;

/// One call of Executor::play, cut into a task a game. Games differ a hundredfold in length, so larger tasks would
/// leave threads idle at the end of a batch.
class Batch {
public:
    Batch(const Evaluator& evaluator, std::span<const Job> jobs, const Executor::Receiver& receive)
        : evaluator_(evaluator), jobs_(jobs), receive_(receive) {}

    Task next() {
        for (; job_ < jobs_.size() && started_ == jobs_[job_].games; ++job_) started_ = 0;
        if (job_ == jobs_.size() || failing_) return {};
        return [this, job = job_, game = jobs_[job_].first_game + started_++] { return play(job, game); };
    }

    void rethrow_failure() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    Delivery play(std::size_t job, std::uint64_t game) {
        try {
            if (interrupted()) throw Interrupted();
            return [this, job, game, result = evaluator_.evaluate(jobs_[job], game)] { deliver(job, game, result); };
        } catch (...) {
            // A failure waits its turn like a result, so the one reported is the same on any number of threads.
            failing_ = true;
            return [this, failure = std::current_exception()] {
                if (!failure_) failure_ = failure;
            };
        }
    }

    void deliver(std::size_t job, std::uint64_t game, const Result& result) {
        try {
            if (!failure_) receive_(job, game, result);
        } catch (...) {
            failing_ = true;
            failure_ = std::current_exception();
        }
    }

    const Evaluator& evaluator_;
    std::span<const Job> jobs_;
    const Executor::Receiver& receive_;
    std::size_t job_ = 0;
    std::uint64_t started_ = 0;  ///< games of that job
    std::atomic<bool> failing_ = false;
    std::exception_ptr failure_;
};

}  // namespace

Executor::Executor(int threads) {
    if (threads < 1 || threads > kMostThreads) throw std::invalid_argument("the number of threads is out of range");
    pool_ = detail::make_ordered_pool(threads);
}

Executor::Executor(Play elsewhere) : elsewhere_(std::move(elsewhere)) {}

Executor::~Executor() = default;

void Executor::play(const Evaluator& evaluator, std::span<const Job> jobs, const Receiver& receive) {
    if (elsewhere_) return elsewhere_(evaluator, jobs, receive);
    Batch batch(evaluator, jobs, receive);
    pool_->run([&batch] { return batch.next(); });
    batch.rethrow_failure();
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
