#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "qd/archives/archive.hpp"
#include "qd/criteria.hpp"
#include "qd/genome_space.hpp"

namespace troupe::qd {

/// Tells what candidates are truly worth.
///
/// Whoever is picked for its means has had more than its share of luck. A posterior is immune to that, however the
/// games were dealt and the winners picked, as long as its prior is true of all who were tried (Dawid, 1994). So each
/// candidate's prior is learnt from all the others: it is what a Gaussian process of their results expects of its
/// genome, as wide as such forecasts have proved to be wrong.
class Appraiser {
public:
    /// Without `locate` it has no prior, and believes each candidate's own means.
    Appraiser(Criteria criteria, Locate locate);
    Appraiser(Appraiser&&) noexcept;
    Appraiser& operator=(Appraiser&&) noexcept;
    ~Appraiser();

    /// Gives every record its estimates and its beliefs. The records are all that were tried, not only the winners.
    /// It may be called again as they grow.
    void appraise(std::span<Elite> records);

private:
    struct Kernels;

    void appraise_sample(std::span<Elite* const> records);

    Criteria criteria_;
    Locate locate_;
    std::unique_ptr<Kernels> kernels_;
};

/// The chance that the record's true measures lie in its cell.
[[nodiscard]] inline double confidence_of(const Elite& record, const Partition& cells) {
    return cells.chance_in(record.cell, std::span(record.beliefs).subspan(1));
}

}  // namespace troupe::qd
