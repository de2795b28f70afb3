#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "qd/archives/archive.hpp"
#include "qd/archives/front.hpp"

namespace troupe::qd {

/// A Pareto front in each cell, as in multi-objective MAP-Elites (Pierrot et al., 2022).
///
/// A feasible solution is accepted if its cell's front, as it was before the batch, would keep it. Those accepted are
/// then offered to the front in order. A cell never loses its best first objective.
class ParetoArchive final : public Archive {
public:
    /// A front has at most `most` members. Throws std::invalid_argument for a null partition, or if that is 0.
    ParetoArchive(std::shared_ptr<const Partition> partition, std::size_t most);

    /// An admission's value is the lead_over() the front, or in an empty cell the first objective.
    /// Throws std::invalid_argument, and adds nothing, unless all feasible solutions have as many objectives.
    std::vector<Admission> add(std::span<const Solution> batch) override;
    /// A uniform cell, and then a uniform member of its front.
    [[nodiscard]] const Genome* sample(Random& random) const override;
    /// The members of all fronts.
    [[nodiscard]] std::span<const Elite> elites() const override { return members_; }
    [[nodiscard]] bool shares_cells() const override { return true; }
    [[nodiscard]] const Partition& partition() const override { return *partition_; }
    void keep(const Memento& memento) override { keep_elites(*this, memento); }

private:
    void check(std::span<const Solution> batch) const;
    [[nodiscard]] Front front_at(std::size_t place) const;
    void store(const std::map<std::size_t, Front>& changed);

    std::shared_ptr<const Partition> partition_;
    std::size_t most_;
    std::map<Cell, std::size_t> places_;  ///< numbered as they were first filled
    std::vector<Elite> members_;
    std::vector<std::size_t> starts_{0};  ///< of each place's front in members_, and then their end
};

/// The MOQD score: the sum, over the cells, of the area that their elites dominate above the point of those two
/// objectives. Throws std::invalid_argument unless every elite has exactly two objectives.
[[nodiscard]] double moqd_score(const Archive& archive, double first_floor = 0, double second_floor = 0);

}  // namespace troupe::qd
