#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "core/evaluator.hpp"
#include "core/tally.hpp"
#include "qd/axis.hpp"

namespace troupe::qd {

/// An index along each axis.
using Cell = std::vector<std::int64_t>;

/// A genome and what is known of it.
struct Candidate {
    std::uint64_t id = 0;
    Genome genome;
    double objective = 0;  ///< higher is better
    std::vector<double> measures;
    Tally tally;  ///< the games behind those figures
};

enum class Admission { rejected, improved_cell, new_cell };

/// The best candidate of each cell of a grid in any number of dimensions. Empty cells cost nothing.
class GridArchive {
public:
    /// Throws std::invalid_argument unless there is an axis, and all are valid.
    explicit GridArchive(std::vector<Axis> axes);

    /// A candidate takes an empty cell, or one whose elite is strictly worse.
    /// Throws std::invalid_argument unless it has a finite objective, and a finite measure for each axis.
    Admission add(Candidate candidate);

    [[nodiscard]] Cell cell_of(std::span<const double> measures) const;
    /// In the order in which their cells were first filled.
    [[nodiscard]] std::span<const Candidate> elites() const { return elites_; }

private:
    std::vector<Axis> axes_;
    std::vector<Candidate> elites_;
    std::map<Cell, std::size_t> places_;  ///< in elites_
};

}  // namespace troupe::qd
