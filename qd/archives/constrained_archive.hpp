#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "qd/archives/elite_archive.hpp"

namespace troupe::qd {

/// Feasible and infeasible solutions side by side, as in Constrained MAP-Elites (Khalifa et al., 2018). Each cell
/// keeps its best feasible solution and its least infeasible one, and both breed. So a search can start where nothing
/// is feasible, and can cross from one feasible region to another.
class ConstrainedArchive final : public Archive {
public:
    static constexpr std::size_t kMostUnmeasured = 100;

    /// While there are both kinds, `infeasible_share` of the parents are infeasible. It must be from 0 to 1.
    /// From the id `drift_from` until something is feasible, a solution takes a cell from an equally infeasible one,
    /// so that the search drifts across a plateau.
    explicit ConstrainedArchive(const std::shared_ptr<const Partition>& partition, double infeasible_share = 0.5,
                                std::optional<std::uint64_t> drift_from = {});

    /// An infeasible solution's admission is that of its negated violation among the infeasible.
    std::vector<Admission> add(std::span<const Solution> batch) override;
    [[nodiscard]] const Genome* sample(Random& random) const override;
    [[nodiscard]] std::span<const Elite> elites() const override { return feasible_.elites(); }
    [[nodiscard]] const Partition& partition() const override { return feasible_.partition(); }
    void keep(const Memento& memento) override;

    /// The least infeasible solution of each cell that has had one, restated as a solution to the problem of
    /// becoming feasible: its objective is its negated violation, and its violation is 0.
    [[nodiscard]] std::span<const Elite> infeasible() const override { return infeasible_.elites(); }
    /// The least infeasible of those that have no measures, by rising violation. Together they breed as one cell does.
    [[nodiscard]] std::span<const Solution> unmeasured() const override { return unmeasured_; }

private:
    EliteArchive feasible_;
    EliteArchive infeasible_;
    std::vector<Solution> unmeasured_;
    double infeasible_share_;
    std::optional<std::uint64_t> drift_from_;
};

}  // namespace troupe::qd
