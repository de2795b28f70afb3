#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "qd/archives/archive.hpp"
#include "qd/criteria.hpp"
#include "qd/noisy/appraiser.hpp"

namespace troupe::qd {

/// An archive for noisy results. Every candidate stays on record, in the cell of its means so far, so more games may
/// move it. The best few of a cell are its contenders, ranked by violation and then by merit: the chance that they
/// truly lie in the cell, weighed with a lower bound on their objective. The first of them leads the cell, and is its
/// elite if it is feasible, unless it is believed to belong in another cell that has a surer leader.
class Ladder final : public Archive {
public:
    static constexpr std::size_t kDepth = 8;
    /// How many standard errors below its mean a candidate is ranked.
    static constexpr double kCaution = 1;

    /// For each occupied cell, the ids of its contenders, best first.
    using Standings = std::map<Cell, std::vector<std::size_t>>;

    /// Throws std::invalid_argument unless the partition has a dimension for each measure.
    /// With `locate`, neighbouring genomes correct each other's luck.
    Ladder(std::shared_ptr<const Partition> partition, Criteria criteria, Locate locate = {});

    /// Each solution is the next new candidate or a known one, and its tally holds further games; else this throws
    /// std::invalid_argument. It improves a cell if the mean of those games beats the elite's.
    std::vector<Admission> add(std::span<const Solution> batch) override;
    /// Uniform over the leaders.
    [[nodiscard]] const Genome* sample(Random& random) const override;
    /// In the order of their cells.
    [[nodiscard]] std::span<const Elite> elites() const override { return elites_; }
    /// By id.
    [[nodiscard]] std::span<const Elite> records() const override { return records_; }
    [[nodiscard]] const Partition& partition() const override { return *partition_; }
    [[nodiscard]] const Standings& standings() const { return standings_; }
    /// Sorts the candidates into other cells of as many dimensions. One that has been retired stays so.
    void recut(std::shared_ptr<const Partition> partition);
    /// By how much a lead of one objective over another multiplies a candidate's merit.
    [[nodiscard]] double advantage(double lead) const;
    /// The objective by which it is ranked.
    [[nodiscard]] static double lower_bound_of(const Elite& record);

private:
    [[nodiscard]] Admission admission_of(const Solution& solution) const;
    [[nodiscard]] bool is_redundant(const Elite& leader) const;
    void rank();

    std::shared_ptr<const Partition> partition_;
    Criteria criteria_;
    Appraiser appraiser_;
    double span_ = 0;  ///< of the objectives
    std::vector<Elite> records_;
    std::vector<bool> retired_;  ///< by id: it once fell below the contenders, and plays no more
    Standings standings_;
    std::vector<Elite> elites_;
};

}  // namespace troupe::qd
