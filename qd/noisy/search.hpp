#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/evaluator.hpp"
#include "core/tally.hpp"

/// Searches whose evaluations are noisy, and are counted in games.
namespace troupe::qd {

/// A genome, and all the games that it has played.
struct Candidate {
    std::uint64_t id = 0;
    Genome genome;
    Tally tally;
};

/// Which means judge a candidate, as indices into the evaluator's statistics.
struct Criteria {
    std::size_t fitness = 0;
    bool minimise = false;
    std::vector<std::size_t> measures;  ///< one for each axis

    /// The mean fitness, turned so that higher is better.
    [[nodiscard]] double objective_of(const Tally& tally) const;
    [[nodiscard]] std::vector<double> measures_of(const Tally& tally) const;
    /// Throws std::invalid_argument, which names the candidate, if either is not finite.
    void check(std::uint64_t candidate, const Tally& tally) const;
};

/// The caller plays the games:
///
///     for (auto jobs = search.ask(); !jobs.empty(); jobs = search.ask()) search.tell(jobs, play(jobs));
///
/// A search is a function of its settings and of what it has been told. So a record of the batches is a checkpoint:
/// tell them to a new search, without asking, and it goes on as the old one would have.
class NoisySearch {
public:
    virtual ~NoisySearch() = default;

    /// New genomes, numbered from 0, and more games for known ones. Nothing once the budget is spent.
    /// The first batch does not depend on the axes, so that they can be chosen to suit its results.
    [[nodiscard]] virtual std::vector<Job> ask() = 0;

    /// Takes a tally for each job, with all its games. The last batch may be only the first few of those asked for.
    /// Throws std::invalid_argument for a job that this search cannot have asked for.
    virtual void tell(std::span<const Job> jobs, std::span<const Tally> tallies) = 0;

    /// One for each occupied cell. They last until the next tell().
    [[nodiscard]] virtual std::vector<const Candidate*> elites() const = 0;
};

}  // namespace troupe::qd
