#include "qd/noisy/search.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace troupe::qd {

NoisySearch::NoisySearch(Composition parts, Criteria criteria)
    : scheduler_(std::move(parts), {.every = 0}), criteria_(std::move(criteria)) {}

std::vector<Job> NoisySearch::ask_beyond(std::span<const Job> untold) {
    if (!untold.empty()) throw std::logic_error("this search must be told of a batch before it is asked for the next");
    return ask();
}

void NoisySearch::tell(std::span<const Job> jobs, std::span<const Tally> tallies) {
    if (jobs.size() != tallies.size()) {
        throw std::invalid_argument(fmt::format("expected {} tallies, got {}", jobs.size(), tallies.size()));
    }
    std::vector<Solution> batch;
    for (const Job& job : jobs) {
        const Tally& tally = tallies[batch.size()];
        if (job.games == 0 || tally.games() != job.games) {
            throw std::invalid_argument(
                fmt::format("candidate {}: expected {} games, got {}", job.candidate, job.games, tally.games()));
        }
        batch.push_back(criteria_.judge(job.candidate, job.genome, tally));
    }
    if (!batch.empty()) take(jobs, std::move(batch));
}

std::vector<const Elite*> NoisySearch::elites() const {
    std::vector<const Elite*> all;
    for (const Elite& elite : scheduler_.results().elites()) all.push_back(&elite);
    return all;
}

}  // namespace troupe::qd
