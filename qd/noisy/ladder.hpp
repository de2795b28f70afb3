#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "qd/axis.hpp"
#include "qd/noisy/search.hpp"

namespace troupe::qd {

/// A candidate's mean of one statistic, and the variance of that mean.
struct Estimate {
    double mean = 0;
    double variance = 0;
};

/// An archive for noisy results. Every candidate stays on record, in the cell of its means so far, so more games may
/// move it. The best few of a cell are its contenders, ranked by a lower bound on their objective.
class Ladder {
public:
    static constexpr std::size_t kDepth = 8;
    /// How many standard errors below its mean a candidate is ranked.
    static constexpr double kCaution = 2;

    struct Entry {
        Candidate candidate;
        Estimate objective;
        std::vector<Estimate> measures;
        bool retired = false;  ///< it once fell below the contenders, and plays no more

        [[nodiscard]] double lower_bound() const;
    };
    /// For each occupied cell, the ids of its contenders, best first.
    using Standings = std::map<Cell, std::vector<std::size_t>>;

    /// Throws std::invalid_argument unless there is a valid axis for each measure.
    Ladder(std::vector<Axis> axes, Criteria criteria);

    /// A job is for the next new candidate, or for the next games of a known one; else throws std::invalid_argument.
    void add(std::span<const Job> jobs, std::span<const Tally> tallies);

    [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
    /// By id.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const Standings& standings() const { return standings_; }

private:
    [[nodiscard]] std::vector<Estimate> estimates(std::size_t statistic, const Standings& everyone) const;
    void rank();

    std::vector<Axis> axes_;
    Criteria criteria_;
    std::vector<Entry> entries_;
    Standings standings_;
};

}  // namespace troupe::qd
