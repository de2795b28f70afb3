#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/sparse.hpp"

namespace troupe {

using Genome = std::vector<double>;
using Visits = Sparse<std::uint64_t>;  ///< by tile

/// Some games for one candidate. Jobs and results are plain data, so that anything may carry them.
struct Job {
    Genome genome;
    Seed run_seed = 0;
    std::uint64_t candidate = 0;
    std::uint64_t first_game = 0;  ///< a candidate's games are numbered from 0, so that more can be asked for later
    std::uint64_t games = 1;
    bool record = false;  ///< whether results should hold their Recording

    [[nodiscard]] Seed seed_of(std::uint64_t game) const { return derive(derive(run_seed, candidate), game); }
};

/// All that it takes to play a game again.
struct Recording {
    Seed seed = 0;
    std::vector<std::int32_t> actions;
};

/// What an evaluation took.
struct Cost {
    std::uint64_t iterations = 0;
    std::uint64_t steps = 0;
    double cpu_seconds = 0;  ///< the one thing in a Result that does not repeat
};

/// What came of one game.
struct Result {
    std::vector<double> statistics;  ///< in the order of Evaluator::statistics()
    Visits visits;                   ///< empty if the world has no tiles
    Recording recording;
    std::string warning;
    Cost cost;
};

class Desk;

/// Turns genomes into statistics. This is all that a search knows of what it searches.
class Evaluator {
public:
    virtual ~Evaluator() = default;

    [[nodiscard]] virtual const std::vector<std::string>& statistics() const = 0;

    /// Plays the job's game of that number. The result depends on the arguments alone, and any number of threads may
    /// call this at once.
    [[nodiscard]] virtual Result evaluate(const Job& job, std::uint64_t game) const = 0;

    /// Where a thread works on its games. Override it only if several games at once are quicker than one at a time.
    [[nodiscard]] virtual std::unique_ptr<Desk> open_desk() const;
};

}  // namespace troupe
