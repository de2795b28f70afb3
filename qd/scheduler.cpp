#include "qd/scheduler.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace troupe::qd {

Scheduler::Scheduler(GridArchive& archive, Emitter& emitter, Criteria criteria, std::uint64_t games_each, Seed run_seed)
    : archive_(archive),
      emitter_(emitter),
      criteria_(std::move(criteria)),
      games_each_(games_each),
      run_seed_(run_seed) {
    if (games_each == 0) throw std::invalid_argument("a candidate needs at least one game");
}

std::vector<Job> Scheduler::ask() {
    if (!asked_.empty()) throw std::logic_error("ask() was called twice without tell()");
    for (Genome& genome : emitter_.ask(archive_)) {
        asked_.push_back(
            {.genome = std::move(genome), .run_seed = run_seed_, .candidate = candidates_++, .games = games_each_});
    }
    return asked_;
}

void Scheduler::tell(std::vector<Tally> tallies) {
    if (asked_.empty()) throw std::logic_error("tell() was called without ask()");
    if (tallies.size() > asked_.size()) {
        throw std::invalid_argument(fmt::format("expected {} tallies, got {}", asked_.size(), tallies.size()));
    }
    std::vector<Job> jobs = std::exchange(asked_, {});
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        Tally& tally = tallies[i];
        if (tally.games() < jobs[i].games) continue;
        if (tally.games() > jobs[i].games) {
            throw std::invalid_argument(fmt::format("expected {} games of candidate {}, got {}", jobs[i].games,
                                                    jobs[i].candidate, tally.games()));
        }
        Candidate candidate{.id = jobs[i].candidate, .genome = std::move(jobs[i].genome)};
        const double fitness = tally.mean(criteria_.fitness);
        candidate.objective = criteria_.minimise ? 0 - fitness : fitness;  // -fitness would turn 0 into -0
        for (const std::size_t statistic : criteria_.measures) candidate.measures.push_back(tally.mean(statistic));
        games_played_ += tally.games();
        candidate.tally = std::move(tally);
        archive_.add(std::move(candidate));
    }
}

}  // namespace troupe::qd
