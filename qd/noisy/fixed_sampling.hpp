#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "qd/noisy/search.hpp"

namespace troupe::qd {

/// Judges each candidate once, and trusts its means.
///
/// If the budget has a `cost`, a candidate that was found infeasible without a game counts as unmeasured, and the
/// search ends early once thousands in a row have cost nothing.
class FixedSampling final : public NoisySearch {
public:
    /// Throws std::invalid_argument if a candidate may not play.
    FixedSampling(Composition parts, Criteria criteria, Budget budget, Seed seed);

    [[nodiscard]] std::vector<Job> ask() override;
    [[nodiscard]] std::vector<const Elite*> elites() const override;

private:
    void take(std::span<const Job> jobs, std::vector<Solution> batch) override;

    Budget budget_;
    Seed seed_;
    std::uint64_t spent_ = 0;
    std::uint64_t unplayed_in_a_row_ = 0;
};

}  // namespace troupe::qd
