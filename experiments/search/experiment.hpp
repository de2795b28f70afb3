#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/json/reader.hpp"
#include "experiments/search/roster.hpp"
#include "qd/genome_space.hpp"
#include "qd/noisy/search.hpp"

namespace troupe {

/// What a run must share with an earlier one to go on from it.
struct RunIdentity {
    std::string config;  ///< as JSON
    std::string game;
    std::vector<std::string> levels;
};

/// What a kind of search hands to an algorithm.
struct Problem {
    qd::GenomeSpace space;  ///< its genes are real if it has bounds and `nearest`
    qd::Budget budget;
    /// The QD library's name for the algorithm, and its batch, when the config has no Tuning.
    std::string own_algorithm;
    std::size_t own_batch = 64;
    std::optional<std::size_t> violation;  ///< the statistic that is positive for an infeasible candidate
};

/// One search, with its inputs loaded. It is all that running, resuming and verifying know of a kind of search.
class Experiment {
public:
    virtual ~Experiment() = default;

    /// With its names, features and fitness, and no elites.
    [[nodiscard]] virtual Roster blank() const = 0;
    [[nodiscard]] virtual const Evaluator& evaluator() const = 0;
    [[nodiscard]] virtual std::uint64_t planned_games() const = 0;
    [[nodiscard]] virtual const Plan& plan() const = 0;
    /// Throws InputError if the plan cannot be carried out.
    [[nodiscard]] virtual Problem problem() const = 0;
    /// From which a QD score counts. If none is known, it follows from the elites.
    [[nodiscard]] std::optional<double> worst_fitness() const;
    /// The worst that the statistic can be, if the kind knows.
    [[nodiscard]] virtual std::optional<double> known_worst(const Goal& /*goal*/) const { return std::nullopt; }

    /// How many games it takes to meet each level or spawn once.
    [[nodiscard]] virtual std::uint64_t round() const { return 1; }
    /// How much of the budget that result used, if one evaluation may take several games.
    [[nodiscard]] virtual std::uint64_t games_in(const Job& job, const Tally& /*tally*/) const { return job.games; }
    /// If the search also has a limit on other work than games: the share of it that this result used.
    [[nodiscard]] virtual double work_in(const Tally& /*tally*/) const { return 0; }
    /// The most games of one evaluation.
    [[nodiscard]] virtual std::uint64_t games_at_once() const { return 1; }
    /// What to warn the user of, once the search has finished.
    [[nodiscard]] virtual std::vector<std::string> diagnosis(const Roster& found) const;
    /// Completes a feature that the config left open, from the first candidates' games.
    [[nodiscard]] virtual Feature settled(const Feature& feature, std::span<const Summary> seen) const;
    /// Adds what an elite of this kind has beyond its statistics.
    virtual void describe(Elite& /*elite*/, const Tally& /*tally*/) const {}
    /// What the evaluator takes for an elite that has been described.
    [[nodiscard]] virtual Genome genome_of(const Elite& elite) const { return elite.genome; }

    // How it is stored.

    /// Complete, with its `kind`, `search` and `seed`, and with what the search has settled in the roster.
    [[nodiscard]] virtual Json config(const Roster& roster) const = 0;
    /// The members of its archive that name what the elites have: by default, those that read_roster() needs.
    [[nodiscard]] virtual Json names() const;
    /// The members that hold the files that the config names.
    [[nodiscard]] virtual Json inputs() const = 0;
    /// By default, the config and the inputs.
    [[nodiscard]] virtual RunIdentity identity() const;
    /// Whether something that the identity does not hold decides the games, so that only playing shows a change.
    [[nodiscard]] virtual bool may_change_unseen() const { return false; }
};

}  // namespace troupe
