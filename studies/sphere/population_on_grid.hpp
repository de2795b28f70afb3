#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "qd/archives/elite_archive.hpp"

namespace troupe::sphere {

/// Results for a search without cells: the best of its present population in each cell. What it drops is forgotten.
class PopulationOnGrid final : public qd::Archive {
public:
    /// The population must outlast every reading of this.
    PopulationOnGrid(const qd::Archive& population, std::shared_ptr<const qd::Partition> grid)
        : population_(population), grid_(std::move(grid)) {}

    /// It only notes that the population has changed, since few batches are scored.
    std::vector<qd::Admission> add(std::span<const qd::Solution> batch) override {
        placed_.reset();
        return std::vector<qd::Admission>(batch.size());
    }
    [[nodiscard]] const Genome* sample(Random& random) const override { return placed().sample(random); }
    [[nodiscard]] std::span<const qd::Elite> elites() const override { return placed().elites(); }
    [[nodiscard]] const qd::Partition& partition() const override { return *grid_; }

private:
    const qd::Archive& placed() const {
        if (!placed_) {
            placed_.emplace(grid_);
            for (const qd::Solution& member : population_.elites()) placed_->add({&member, 1});
        }
        return *placed_;
    }

    const qd::Archive& population_;
    std::shared_ptr<const qd::Partition> grid_;
    mutable std::optional<qd::EliteArchive> placed_;
};

}  // namespace troupe::sphere
