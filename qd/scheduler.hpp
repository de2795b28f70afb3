#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/evaluator.hpp"
#include "core/tally.hpp"
#include "qd/emitter.hpp"
#include "qd/grid_archive.hpp"

namespace troupe::qd {

/// Which means judge a candidate, as indices into the evaluator's statistics.
struct Criteria {
    std::size_t fitness = 0;
    bool minimise = false;
    std::vector<std::size_t> measures;  ///< one for each axis of the archive
};

/// Routes between an emitter and an archive, both of which must outlive it. The caller evaluates:
///
///     while (scheduler.games_played() < budget) scheduler.tell(play(scheduler.ask()));
///
/// ask() and tell() alternate; anything else throws std::logic_error.
class Scheduler {
public:
    Scheduler(GridArchive& archive, Emitter& emitter, Criteria criteria, std::uint64_t games_each, Seed run_seed);

    /// The games to play next. Candidates are numbered from 0 as they are proposed.
    [[nodiscard]] std::vector<Job> ask();

    /// Takes a tally for each job, in the order asked, and offers the candidates to the archive in that order.
    /// A batch may have been cut short: a job whose tally is missing, or lacks games, is dropped.
    void tell(std::vector<Tally> tallies);

    [[nodiscard]] std::uint64_t games_played() const { return games_played_; }

private:
    GridArchive& archive_;
    Emitter& emitter_;
    Criteria criteria_;
    std::uint64_t games_each_;
    Seed run_seed_;
    std::uint64_t candidates_ = 0;
    std::uint64_t games_played_ = 0;
    std::vector<Job> asked_;
};

}  // namespace troupe::qd
