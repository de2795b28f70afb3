#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/evaluator.hpp"
#include "core/statistics.hpp"

namespace troupe {

/// The results of one candidate's games, added up. Its size does not grow with their number.
class Tally {
public:
    /// Add results in the order of their games: sums of reals depend on it.
    void add(const Result& result);

    [[nodiscard]] std::uint64_t games() const { return games_; }
    [[nodiscard]] double mean(std::size_t statistic) const { return statistics_.at(statistic).mean(); }
    [[nodiscard]] std::vector<Summary> summaries() const;
    /// The mean visits a game to each tile.
    [[nodiscard]] std::vector<double> heat_map() const;
    [[nodiscard]] const Cost& cost() const { return cost_; }

private:
    std::uint64_t games_ = 0;
    std::vector<RunningStatistic> statistics_;
    std::vector<std::uint64_t> visits_;
    Cost cost_;
};

}  // namespace troupe
