#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "qd/archives/archive.hpp"
#include "qd/archives/cell_places.hpp"

namespace troupe::qd {

/// CMA-MAE's thresholds (Fontaine and Nikolaidis, 2023). A cell's threshold starts at `floor`, and each solution that
/// exceeds it moves it by `learning_rate` of the way to its own objective. So a worse solution can replace a better.
struct Annealing {
    double learning_rate = 0.01;  ///< from 0 to 1
    double floor = 0;
};

/// One elite a cell. Empty cells cost nothing.
///
/// A feasible solution is accepted if its objective is strictly above its cell's threshold. Of those that one batch
/// has accepted in a cell, the best is stored; on a tie, the earliest.
class EliteArchive final : public Archive {
public:
    /// Without annealing it is elitist: an empty cell accepts anything, and a threshold is its elite's objective.
    /// Throws std::invalid_argument for a null partition, or annealing out of range.
    explicit EliteArchive(std::shared_ptr<const Partition> partition, std::optional<Annealing> annealing = {});

    std::vector<Admission> add(std::span<const Solution> batch) override;
    /// Uniform over the elites.
    [[nodiscard]] const Genome* sample(Random& random) const override;
    [[nodiscard]] std::span<const Elite> elites() const override { return elites_; }
    [[nodiscard]] const Partition& partition() const override { return *partition_; }
    void keep(const Memento& memento) override;

    /// Gives the solution its cell if the elite there has the same objective.
    void win_tie(const Solution& solution);

private:
    struct Intake;

    void store(const Intake& intake, Elite& elite) const;

    std::shared_ptr<const Partition> partition_;
    std::optional<Annealing> annealing_;
    std::vector<Elite> elites_;
    CellPlaces places_;  ///< in elites_
};

}  // namespace troupe::qd
