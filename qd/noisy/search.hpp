#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "qd/criteria.hpp"
#include "qd/scheduler.hpp"

/// Searches whose evaluations are noisy, and are counted in games.
namespace troupe::qd {

/// Candidates take the streams under the run's seed from 0 up, so a search takes the last.
inline constexpr std::uint64_t kSearchStream = ~std::uint64_t{0};

/// The games that a search may play.
struct Budget {
    std::uint64_t games = 0;  ///< in all; it is never exceeded
    std::uint64_t each = 1;   ///< FixedSampling: the games of one candidate; with a `cost`, the most that it may take
    std::uint64_t round = 1;  ///< Racing: every job is a multiple of this many games
    /// FixedSampling: the statistic that counts the games of a candidate, if one evaluation plays as many as it needs.
    std::optional<std::size_t> cost;
};

/// A scheduler under a sampling policy, which decides who plays how many games. The caller plays them:
///
///     for (auto jobs = search.ask(); !jobs.empty(); jobs = search.ask()) search.tell(jobs, play(jobs));
///
/// A search is a function of its settings and of what it has been told. So a record of the batches is a checkpoint:
/// tell them to a new search, without asking, and it goes on as the old one would have.
class NoisySearch {
public:
    virtual ~NoisySearch() = default;

    /// New genomes, numbered from 0, and more games for known ones. Nothing once the budget is spent.
    /// The first batch does not depend on the partition, so that it can be chosen to suit those results.
    [[nodiscard]] virtual std::vector<Job> ask() = 0;

    /// Whether, from now on, it would have each batch asked for while the one before is played. Cores then need not
    /// wait for it, though it learns of every game one batch later.
    [[nodiscard]] virtual bool overlaps() const { return false; }
    /// As ask(), for such a search. It has yet to be told of those jobs, which are the last that it asked for.
    [[nodiscard]] virtual std::vector<Job> ask_beyond(std::span<const Job> untold);

    /// Takes a tally for each job, with all its games. The last batch may be only the first few of those asked for.
    /// Throws std::invalid_argument for a job that this search cannot have asked for.
    void tell(std::span<const Job> jobs, std::span<const Tally> tallies);

    /// As Archive::elites() gives them. They last until the next tell().
    [[nodiscard]] virtual std::vector<const Elite*> elites() const;
    /// The archive that holds them.
    [[nodiscard]] const Archive& results() const { return scheduler_.results(); }

protected:
    NoisySearch(Composition parts, Criteria criteria);

    [[nodiscard]] Scheduler& scheduler() { return scheduler_; }
    [[nodiscard]] const Scheduler& scheduler() const { return scheduler_; }

private:
    /// Checks that the jobs could have been asked for, and adds the solutions that they gave to the scheduler.
    virtual void take(std::span<const Job> jobs, std::vector<Solution> batch) = 0;

    Scheduler scheduler_;
    Criteria criteria_;
};

}  // namespace troupe::qd
