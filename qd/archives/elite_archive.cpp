#include "qd/archives/elite_archive.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <utility>

#include "qd/portable_math.hpp"

namespace troupe::qd {

/// The solutions of one batch that one cell has accepted.
struct EliteArchive::Intake {
    const Solution* best = nullptr;
    double sum = 0;  ///< of their objectives
    std::uint64_t count = 0;

    void add(const Solution& solution) {
        if (best == nullptr || solution.objective > best->objective) best = &solution;
        sum += solution.objective;
        ++count;
    }
};

EliteArchive::EliteArchive(std::shared_ptr<const Partition> partition, std::optional<Annealing> annealing)
    : partition_(std::move(partition)), annealing_(annealing) {
    if (!partition_) throw std::invalid_argument("an archive needs a partition");
    if (!annealing) return;
    const auto [rate, floor] = *annealing;
    if (!(rate >= 0 && rate <= 1 && std::isfinite(floor))) {
        throw std::invalid_argument("annealing needs a learning rate from 0 to 1, and a finite floor");
    }
}

std::vector<Admission> EliteArchive::add(std::span<const Solution> batch) {
    const std::size_t dimensions = partition_->widths().size();
    for (const Solution& solution : batch) solution.check(dimensions);

    // Each in a loop of its own, so that the batch's misses of the cache overlap.
    std::vector<Cell> cells(batch.size());
    std::ranges::transform(batch, cells.begin(),
                           [&](const Solution& one) { return partition_->cell_of(one.measures); });
    std::vector<std::optional<std::size_t>> known(batch.size());
    std::ranges::transform(cells, known.begin(), [&](const Cell& cell) { return places_.find(cell); });
    const double floor = annealing_ ? annealing_->floor : 0;
    std::vector<double> thresholds(batch.size());
    std::ranges::transform(known, thresholds.begin(),
                           [&](auto place) { return place ? elites_[*place].threshold : floor; });

    std::vector<Admission> admissions;
    admissions.reserve(batch.size());
    std::map<std::size_t, Intake> intakes;  // by place
    for (std::size_t i = 0; i < batch.size(); ++i) {
        const Solution& solution = batch[i];
        const bool was_empty = !known[i];
        const double threshold = thresholds[i];
        const bool accepted = solution.feasible() && (solution.objective > threshold || (was_empty && !annealing_));
        const Status gain = was_empty ? Status::new_cell : Status::improved_cell;
        admissions.push_back({accepted ? gain : Status::rejected, solution.objective - threshold});
        if (!accepted) continue;
        const std::size_t place = places_.find(cells[i]).value_or(elites_.size());
        if (place == elites_.size()) {
            places_.add(cells[i]);
            elites_.push_back({{}, std::move(cells[i]), floor});
        }
        intakes[place].add(solution);
    }
    for (const auto& [place, intake] : intakes) store(intake, elites_[place]);
    return admissions;
}

void EliteArchive::store(const Intake& intake, Elite& elite) const {
    static_cast<Solution&>(elite) = *intake.best;
    if (annealing_) {
        // As if each had their mean objective, so that their order does not matter.
        const double kept = portable::pow(1 - annealing_->learning_rate, intake.count);
        elite.threshold = kept * elite.threshold + (1 - kept) * intake.sum / static_cast<double>(intake.count);
    } else {
        elite.threshold = elite.objective;
    }
}

void EliteArchive::win_tie(const Solution& solution) {
    const std::optional<std::size_t> place = places_.find(partition_->cell_of(solution.measures));
    if (!place) return;
    if (Solution& holder = elites_[*place]; holder.objective == solution.objective) holder = solution;
}

void EliteArchive::keep(const Memento& memento) {
    keep_elites(*this, memento);
    std::vector<double> thresholds;
    thresholds.reserve(elites_.size());
    for (const Elite& elite : elites_) thresholds.push_back(elite.threshold);
    memento.keep("thresholds", thresholds);
    for (std::size_t i = 0; i < elites_.size(); ++i) {
        memento.require(!std::isnan(thresholds[i]), "thresholds");
        elites_[i].threshold = thresholds[i];
    }
}

const Genome* EliteArchive::sample(Random& random) const {
    return elites_.empty() ? nullptr : &elites_[random.below(static_cast<std::uint32_t>(elites_.size()))].genome;
}

}  // namespace troupe::qd
