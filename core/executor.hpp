#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/evaluator.hpp"
#include "core/tally.hpp"

namespace troupe {

namespace detail {
class OrderedPool;
}

inline constexpr int kMostThreads = 1024;

/// As many threads as this process has cores to run on.
[[nodiscard]] int default_threads();

/// Plays games on several threads, without that showing in the results.
class Executor {
public:
    /// `job` is an index into the jobs, and `game` a game number of that job.
    using Receiver = std::function<void(std::size_t job, std::uint64_t game, const Result&)>;
    using Play = std::function<void(const Evaluator&, std::span<const Job>, const Receiver&)>;

    /// 1 to kMostThreads, which may be more than there are cores.
    explicit Executor(int threads);
    /// Has no threads, and leaves the games to `elsewhere`, which must keep the promises of play().
    explicit Executor(Play elsewhere);
    ~Executor();

    /// Plays every game of the jobs. `receive` gets the results one at a time, in the order asked, on any thread.
    /// Only a few dozen results a thread exist at once, however many games there are.
    ///
    /// If a game or `receive` throws, all earlier results have been received, no later one is, and the exception
    /// comes out of this call. An interruption ends the call in the same way, with Interrupted.
    void play(const Evaluator& evaluator, std::span<const Job> jobs, const Receiver& receive);

    /// Plays as play() does, and adds up each job's games. After an interruption it does not throw: the tallies then
    /// cover only the first games, so the last may be short and later jobs have none.
    [[nodiscard]] std::vector<Tally> tally(const Evaluator& evaluator, std::span<const Job> jobs,
                                           const Receiver& receive);

private:
    std::unique_ptr<detail::OrderedPool> pool_;
    Play elsewhere_;
};

}  // namespace troupe
