#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/detail/ordered_pool.hpp"
#include "core/evaluator.hpp"
#include "core/stop.hpp"
#include "core/tally.hpp"

namespace troupe {

inline constexpr int kMostThreads = 1024;

/// As many threads as this process has cores to run on.
[[nodiscard]] int default_threads();

/// Works on several threads, without that showing in the results.
///
/// Results are received one at a time, in the order asked, on any thread. Only a few dozen wait for each in progress.
/// If the work or the receiver throws, all earlier results have been received, no later one is, and the exception comes
/// out of the call. A request to stop ends the call in the same way, with Interrupted.
class Executor {
public:
    /// `job` is an index into the jobs, and `game` a game number of that job.
    using Receiver = std::function<void(std::size_t job, std::uint64_t game, const Result&)>;
    using Play = std::function<void(const Evaluator&, std::span<const Job>, const Receiver&)>;

    /// 1 to kMostThreads, which may be more than there are cores. With `elsewhere`, play() leaves its games to that.
    explicit Executor(int threads, StopToken stop = {}, Play elsewhere = {});

    [[nodiscard]] const StopToken& stop() const { return stop_; }

    /// Calls `receive(index, compute(index))` for each index below `count`.
    void stream(std::size_t count, const auto& compute, const auto& receive) {
        std::size_t next = 0;
        run([&]() -> detail::Task {
            if (next == count) return {};
            return [&, index = next++] {
                return [&, index, value = compute(index)]() mutable { receive(index, std::move(value)); };
            };
        });
    }

    /// compute(0) … compute(count − 1). `progress` hears how many are done.
    template <class Compute>
    [[nodiscard]] auto map(std::size_t count, const Compute& compute,
                           const std::function<void(std::uint64_t done)>& progress = {}) {
        using Value = std::invoke_result_t<Compute, std::size_t>;
        std::vector<Value> values;
        stream(count, compute, [&](std::size_t /*index*/, Value value) {
            values.push_back(std::move(value));
            if (progress) progress(values.size());
        });
        return values;
    }

    /// Plays every game of the jobs.
    void play(const Evaluator& evaluator, std::span<const Job> jobs, const Receiver& receive);

    /// Plays as play() does, and adds up each job's games. After an interruption it does not throw: the tallies then
    /// cover only the first games, so the last may be short and later jobs have none.
    [[nodiscard]] std::vector<Tally> tally(const Evaluator& evaluator, std::span<const Job> jobs,
                                           const Receiver& receive);

private:
    /// As OrderedPool::run, but tasks and deliveries may throw.
    void run(const std::function<detail::Task()>& next);

    std::unique_ptr<detail::OrderedPool> pool_;
    int threads_;
    StopToken stop_;
    Play elsewhere_;
};

}  // namespace troupe
