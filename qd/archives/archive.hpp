#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "qd/archives/partition.hpp"
#include "qd/memento.hpp"
#include "qd/solution.hpp"

namespace troupe::qd {

/// A solution in its cell.
struct Elite : Solution {
    Cell cell;
    double threshold = 0;  ///< the objective that a newcomer must exceed
    /// Of the objective and then of each measure, if the archive allows for noise.
    std::vector<Estimate> estimates;
    /// The same, once the luck of its games has been allowed for: see Appraiser.
    std::vector<Estimate> beliefs;
};

/// Worst first.
enum class Status { rejected, improved_cell, new_cell };

/// How a solution fared.
struct Admission {
    Status status = Status::rejected;
    double value = 0;  ///< its objective less its cell's threshold; in an elitist archive, an empty cell's counts as 0

    friend bool operator==(const Admission&, const Admission&) = default;
};

/// Stores solutions by cell.
class Archive {
public:
    virtual ~Archive() = default;

    /// Judges each solution against the archive as it was before the batch, so two may both find one cell new.
    /// If one fails Solution::check(), that throws and nothing is added.
    virtual std::vector<Admission> add(std::span<const Solution> batch) = 0;

    /// A genome to breed from, or null while there is none. It lasts until the next add().
    [[nodiscard]] virtual const Genome* sample(Random& random) const = 0;

    /// The feasible elites, in the order in which their cells were first filled unless the archive says otherwise.
    /// These and the lists below last until the next add().
    [[nodiscard]] virtual std::span<const Elite> elites() const = 0;
    /// Whether a cell may have several elites. They then stand together in elites(), the highest objective first.
    [[nodiscard]] virtual bool shares_cells() const { return false; }
    /// Every solution that it remembers in a cell, for a model to learn from.
    [[nodiscard]] virtual std::span<const Elite> records() const { return elites(); }
    /// The infeasible solutions that it keeps apart to breed from: those with a cell, and those without.
    [[nodiscard]] virtual std::span<const Elite> infeasible() const { return {}; }
    [[nodiscard]] virtual std::span<const Solution> unmeasured() const { return {}; }

    [[nodiscard]] virtual const Partition& partition() const = 0;

    /// Saves or restores all that it holds. Unless overridden, it throws std::logic_error.
    virtual void keep(const Memento& memento);
};

/// The keep() of an archive that is as it was once its elites have been added to a new one, in order.
void keep_elites(Archive& archive, const Memento& memento);

/// Calls `visit` with the best elite of each occupied cell.
void for_each_best(const Archive& archive, const auto& visit) {
    const bool shared = archive.shares_cells();
    for (const Elite* last = nullptr; const Elite& elite : archive.elites()) {
        if (!shared || last == nullptr || last->cell != elite.cell) visit(elite);
        last = &elite;
    }
}

/// The sum, over the occupied cells, of the best objective less `offset`.
[[nodiscard]] inline double qd_score(const Archive& archive, double offset = 0) {
    double sum = 0;
    for_each_best(archive, [&](const Elite& best) { sum += best.objective - offset; });
    return sum;
}

/// The share of the cells that hold an elite, from 0 to 1.
[[nodiscard]] inline double coverage(const Archive& archive) {
    std::size_t occupied = 0;
    if (archive.shares_cells()) {
        for_each_best(archive, [&](const Elite&) { ++occupied; });
    } else {
        occupied = archive.elites().size();
    }
    return static_cast<double>(occupied) / archive.partition().cell_count();
}

}  // namespace troupe::qd
