#pragma once

#include <algorithm>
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

    /// How many games it plays at once. That may change as it works. It can hold more.
    [[nodiscard]] virtual std::size_t capacity() const = 0;
    /// It only notes the game, so it may be called under a lock.
    virtual void take(std::uint64_t ticket, const Job& job, std::uint64_t game) = 0;
    /// Works until a game ends, or for a moment. It must have one in hand.
    [[nodiscard]] virtual std::vector<Played> work() = 0;
};

/// How many games one of so many `desks` should hold, when they hold or have yet to take so many `games` in all. It is
/// never more than a fair share, or another desk would stand idle.
[[nodiscard]] constexpr std::size_t fair_hand(std::size_t capacity, std::size_t games, std::size_t desks) {
    return std::min((games + desks - 1) / desks, capacity);
}

/// The same for desks that know of the whole batch. Near its end they take their whole share, so that no few are left
/// over to be played in empty lanes. But of many desks one would then draw long games, and delay them all.
[[nodiscard]] constexpr std::size_t hand_for(std::size_t capacity, std::size_t games, std::size_t desks) {
    constexpr std::size_t kFewDesks = 8;
    const std::size_t ample = fair_hand(2 * capacity, games, desks);
    return desks <= kFewDesks && ample < 2 * capacity ? ample : fair_hand(capacity, games, desks);
}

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
