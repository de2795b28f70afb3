#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "qd/noisy/ladder.hpp"
#include "qd/noisy/proposer.hpp"
#include "qd/noisy/search.hpp"

namespace troupe::qd {

/// Spends a budget of games where they tell most: a few on each genome that a model proposes, more on those that
/// might take a cell, and most on those that hold one. A lucky draw is played again, and moves to where it belongs.
class Racing final : public NoisySearch {
public:
    /// A batch has at least this many games, if the budget does, so that many cores stay busy.
    static constexpr std::uint64_t kLeastBatch = 256;

    struct Settings {
        std::uint64_t budget = 0;
        /// Every job is a multiple of this many games. What is left of the budget after that is not spent.
        std::uint64_t round = 1;
        Seed seed = 0;
    };

    /// Throws std::invalid_argument if the axes do not suit the criteria, or the budget has no room for a round.
    Racing(std::vector<Axis> axes, Criteria criteria, GenomeSpace space, Settings settings);

    [[nodiscard]] std::vector<Job> ask() override;
    void tell(std::span<const Job> jobs, std::span<const Tally> tallies) override;
    [[nodiscard]] std::vector<const Candidate*> elites() const override;

private:
    Ladder ladder_;
    GenomeSpace space_;
    Settings settings_;
    std::uint64_t played_ = 0;
};

}  // namespace troupe::qd
