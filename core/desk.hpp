#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <set>
#include <vector>

#include "core/evaluator.hpp"
#include "core/stop.hpp"

namespace troupe {

/// What came of a game that a desk was given.
struct Played {
    std::uint64_t ticket = 0;
    Result result;
    std::exception_ptr failure;
};

/// Where one thread works on an evaluator's games, perhaps several at once. Each comes out as evaluate() would give it.
class Desk {
public:
    virtual ~Desk() = default;

    /// How many games it does well to have in hand. That may change as it works.
    [[nodiscard]] virtual std::size_t capacity() const = 0;
    /// It only notes the game, so it may be called under a lock.
    virtual void take(std::uint64_t ticket, const Job& job, std::uint64_t game) = 0;
    /// Works until a game ends, or for a moment. It must have one in hand.
    [[nodiscard]] virtual std::vector<Played> work() = 0;
};

/// An evaluator that is quicker if a thread has several games in hand.
class WideEvaluator : public Evaluator {
public:
    [[nodiscard]] virtual std::unique_ptr<Desk> open_desk() const = 0;
};

/// A desk that answers for every game that it takes, whatever befalls it.
class Clerk {
public:
    /// The evaluator must outlive it.
    Clerk(const Evaluator& evaluator, StopToken stop);

    [[nodiscard]] std::size_t held() const { return tickets_.size(); }
    [[nodiscard]] std::size_t capacity() const { return desk_->capacity(); }
    void take(std::uint64_t ticket, const Job& job, std::uint64_t game);
    /// As Desk::work(). If that throws, or it is asked to stop, all the games in hand fail.
    [[nodiscard]] std::vector<Played> work();

private:
    const Evaluator& evaluator_;
    StopToken stop_;
    std::unique_ptr<Desk> desk_;
    std::set<std::uint64_t> tickets_;
};

}  // namespace troupe
