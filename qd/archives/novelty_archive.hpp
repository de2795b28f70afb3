#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "qd/archives/archive.hpp"

namespace troupe::qd {

/// The population of dominated novelty search (Bahlous-Boldi et al., 2025), which needs no ranges and no cells.
///
/// A batch's feasible solutions join the members, and those that lie farthest from their nearest fitter neighbours
/// stay. Each measure counts in units of its range among them all. Of two equal objectives the earlier counts as the
/// fitter, and of two equally novel solutions the fitter stays.
///
/// It is its own partition, with a cell around each member. The first solution that it keeps settles the dimensions.
class NoveltyArchive final : public Archive, private Partition {
public:
    /// Throws std::invalid_argument if either is 0.
    NoveltyArchive(std::size_t population, std::size_t neighbours);

    /// Unlike in other archives, a batch's solutions compete with each other too. One that stays has a new cell.
    /// An admission's value is the novelty, or the negated violation of an infeasible solution.
    std::vector<Admission> add(std::span<const Solution> batch) override;
    /// Uniform over the members.
    [[nodiscard]] const Genome* sample(Random& random) const override;
    /// The fittest first. A member's cell is its place in this list, and so changes.
    [[nodiscard]] std::span<const Elite> elites() const override { return members_; }
    [[nodiscard]] const Partition& partition() const override { return *this; }
    void keep(const Memento& memento) override { keep_elites(*this, memento); }

private:
    [[nodiscard]] Cell cell_of(std::span<const double> measures) const override;
    [[nodiscard]] double cell_count() const override { return static_cast<double>(population_); }
    [[nodiscard]] std::span<const double> widths() const override { return widths_; }

    /// Their measures, one solution after another, each from 0 to 1. It keeps the widths that it divides by.
    std::vector<double> rescale(std::span<const Solution* const> rivals);

    std::size_t population_;
    std::size_t neighbours_;
    std::vector<Elite> members_;
    std::vector<double> widths_;  ///< none while it is empty
};

}  // namespace troupe::qd
