#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/detail/ordered_pool.hpp"
#include "core/evaluator.hpp"

namespace troupe::detail {

/// The games of some jobs, in order.
class Deck {
public:
    struct Card {
        std::size_t job = 0;
        std::uint64_t game = 0;
    };

    Deck() = default;
    explicit Deck(std::span<const Job> jobs) : jobs_(jobs) {
        for (const Job& job : jobs) left_ += job.games;
    }

    [[nodiscard]] std::uint64_t left() const { return left_; }
    [[nodiscard]] const Job& job_of(const Card& card) const { return jobs_[card.job]; }
    [[nodiscard]] Card draw() {
        for (; drawn_ == jobs_[job_].games; ++job_) drawn_ = 0;
        --left_;
        return {job_, jobs_[job_].first_game + drawn_++};
    }
    void discard() { left_ = 0; }

private:
    std::span<const Job> jobs_;
    std::size_t job_ = 0;
    std::uint64_t drawn_ = 0;  ///< games of that job
    std::uint64_t left_ = 0;
};

/// How many games a thread may be ahead of the oldest one not delivered, if it plays so many at once.
[[nodiscard]] constexpr std::size_t lead_for(std::size_t capacity) { return kLeadPerThread / 2 * (capacity + 1); }

}  // namespace troupe::detail
