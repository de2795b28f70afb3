#pragma once

#include <cmath>
#include <set>
#include <vector>

#include <troupe/qd.hpp>

#include "qd/normal.hpp"

/// A noisy problem of three genes from 0 to 1, whose true results are known.
namespace troupe::qd::cube {

inline const Criteria kCriteria{.fitness = 0, .measures = {1, 2}};

inline std::shared_ptr<const Partition> grid(std::int64_t bins = 6) {
    return std::make_shared<Grid>(std::vector<Axis>(2, Bins{0, 1, bins}));
}

inline GenomeSpace space() {
    const auto draw = [](Random& random) { return Genome{random.uniform(), random.uniform(), random.uniform()}; };
    return {Genome(3, 0), Genome(3, 1), {Genome(3, 0.5)}, draw, std::identity{}, std::identity{}};
}

/// Most genomes land in one corner, so the far cells must be looked for. The last statistic is a violation.
inline std::vector<double> truth(const Genome& x) { return {x[2], std::pow(x[0], 3), std::pow(x[1], 3), x[2] - 0.2}; }

inline std::vector<Tally> play(const std::vector<Job>& jobs, double noise = 0.15) {
    std::vector<Tally> tallies;
    for (const Job& job : jobs) {
        Tally& tally = tallies.emplace_back();
        for (std::uint64_t game = job.first_game; game < job.first_game + job.games; ++game) {
            Random random(job.seed_of(game));
            Result result{.statistics = truth(job.genome)};
            add_noise(result.statistics, noise, random);
            tally.add(result);
        }
    }
    return tallies;
}

/// Runs the search, and counts the cells in which its elites truly lie.
inline std::size_t true_cells(NoisySearch& search, const Partition& cells, double noise = 0.15) {
    for (auto jobs = search.ask(); !jobs.empty(); jobs = search.ask()) search.tell(jobs, play(jobs, noise));
    std::set<Cell> found;
    for (const Elite* elite : search.elites()) {
        const std::vector<double> own = truth(elite->genome);
        found.insert(cells.cell_of(std::span(own).subspan(1, 2)));
    }
    return found.size();
}

}  // namespace troupe::qd::cube
