#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/means.hpp"
#include "core/evaluator.hpp"
#include "core/json/reader.hpp"
#include "experiments/search/plan.hpp"
#include "games/source.hpp"
#include "qd/genome_space.hpp"

/// Searches whose candidates are levels.
namespace troupe::levels {

/// What came of checking a level and having it played.
struct Trial {
    std::vector<double> statistics;  ///< by Outline::statistics; finite, even if it was not played
    double violation = 0;            ///< the sum of each constraint's shortfall from 0 to 1; 0 for a sound level
    std::uint64_t games = 0;         ///< of the judge; 0 if the level failed before it was played
    std::uint64_t steps = 0;         ///< that the solver and the planner took, weighted as the solver's effort is
    Recording win;                   ///< for LevelSpace::proof()
};

/// What a space's trials measure, and what is asked of them unless the config says otherwise.
struct Outline {
    std::string subject;
    std::vector<std::string> genes;  ///< the names of a genome's first values, if they have any
    std::vector<std::string> statistics;
    std::vector<Feature> ranges;  ///< complete cells for some of the statistics; the first two make the usual map
    std::string fitness;
    bool minimise = false;
    double worst_fitness = 0;
    std::uint64_t games_a_trial = 1;  ///< of the judge, at most
    bool counts_steps = false;        ///< whether Trial::steps count against the budget
    bool has_own_games = false;       ///< whether each elite has the text of LevelSpace::own_game()
    std::string advice;               ///< what to try if no level meets the constraints
};

/// The levels that one search can reach. Every result depends on the arguments alone, and threads share the object.
class LevelSpace {
public:
    virtual ~LevelSpace() = default;

    [[nodiscard]] virtual Outline outline() const = 0;
    /// The first candidates. Throws InputError, with the cause and what to try, if a search from them is hopeless.
    [[nodiscard]] virtual std::vector<Genome> starts(Seed streams, const Means& means) const = 0;
    [[nodiscard]] virtual Genome mutated(Genome genome, Random& random) const = 0;
    /// Their bounds and `nearest`, if the genes are real numbers that any algorithm may vary.
    [[nodiscard]] virtual qd::GenomeSpace real_genes() const { return {}; }

    /// All candidates of a search get the same `streams`. A `retest` plays every game, and has one more statistic: the
    /// percentage of games won by another agent than the judge.
    [[nodiscard]] virtual Trial try_out(const Genome& genome, Seed streams, bool retest) const = 0;

    /// An ordinary level file for game().
    [[nodiscard]] virtual std::string text(const Genome& genome) const = 0;
    /// The text of game(), with the values that the genome gives its parameters.
    [[nodiscard]] virtual std::string own_game(const Genome& /*genome*/) const { return game().text; }
    /// The action log of a trial's win.
    [[nodiscard]] virtual std::string proof(const Genome& genome, Seed streams, const Recording& win) const = 0;
    /// What an archive shows of a genome, by Outline::genes. It must survive JSON.
    [[nodiscard]] virtual Genome shown(const Genome& genome) const = 0;
    /// The reverse of shown() and text(). Throws InputError if they are not this space's.
    [[nodiscard]] virtual Genome genome_of(const Genome& shown, const std::string& text) const = 0;

    [[nodiscard]] virtual Source game() const = 0;
    /// Its own keys of the config, complete.
    [[nodiscard]] virtual Json config() const = 0;
    /// The texts that those keys name, as members of the archive, beside `game`.
    [[nodiscard]] virtual Json inputs() const = 0;
};

}  // namespace troupe::levels
