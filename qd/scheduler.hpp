#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "qd/archives/archive.hpp"
#include "qd/emitters/emitter.hpp"

namespace troupe::qd {

/// What the caller found out about a genome. The fields are those of Solution.
struct Evaluation {
    double objective = 0;
    std::vector<double> measures;
    double violation = 0;
    std::vector<double> further_objectives;
};

/// How the results stood after some evaluations.
struct Snapshot {
    std::uint64_t evaluations = 0;
    std::size_t elites = 0;
    double coverage = 0;
    double qd_score = 0;
};

/// How a scheduler keeps its history.
struct Scoring {
    std::uint64_t every = 1;  ///< batches between snapshots, each of which reads all elites; 0 for no history
    double offset = 0;  ///< taken from each objective: make it the lowest possible, so that a new cell never costs
};

/// The parts of an algorithm.
struct Composition {
    std::unique_ptr<Archive> archive;  ///< judges the emitters' solutions, and gives them parents
    std::vector<std::unique_ptr<Emitter>> emitters;
    std::unique_ptr<Archive> results;  ///< optional: a second archive that is offered every solution
};

/// Routes between emitters and archives. The caller evaluates:
///
///     while (scheduler.evaluations() < budget) scheduler.tell(evaluate(scheduler.ask()));
///
/// ask() and tell() alternate; anything else throws std::logic_error.
class Scheduler {
public:
    /// Throws std::invalid_argument without an archive and an emitter, or if the archives differ in dimensions.
    explicit Scheduler(Composition parts, Scoring scoring = {});

    /// The emitters' batches, joined in order. They last until tell(), and their ids count up from evaluations().
    [[nodiscard]] std::span<const Genome> ask();
    /// The same, through Emitter::ask_for().
    [[nodiscard]] std::span<const Genome> ask_for(std::size_t count, Random& random);

    /// Takes the evaluations in the order asked. Given only the first few, it drops the other genomes.
    /// Throws std::invalid_argument for too many, or one that the archive refuses; it can then be told again.
    /// Their ids are higher by `skipped_ids`, for an archive that also gets solutions from elsewhere.
    void tell(std::vector<Evaluation> evaluations, std::uint64_t skipped_ids = 0);
    /// Replaces the genome at that place in waiting() by the one that was evaluated in its stead.
    /// Throws std::invalid_argument unless it is as long, and finite.
    void repair(std::size_t place, std::span<const double> genome);

    /// For a caller that does not evaluate a batch all at once. A solution may be the next genome that waits, a genome
    /// of the caller's own, or further games for a known id. The emitters hear of their batch once nothing waits.
    void add(std::vector<Solution> batch);
    /// The genomes that were asked for, and have yet to be added.
    [[nodiscard]] std::span<const Genome> waiting() const { return std::span(asked_).subspan(told_.size()); }
    /// Drops those, so that it can be asked again.
    void close_batch();
    /// Whether a batch may be added without having been asked for, to the same effect.
    [[nodiscard]] bool is_stateless() const {
        return parts_.emitters.size() == 1 && parts_.emitters[0]->is_stateless();
    }

    [[nodiscard]] const Archive& archive() const { return *parts_.archive; }
    [[nodiscard]] Archive& archive() { return *parts_.archive; }
    /// The result archive if there is one, and otherwise the only archive.
    [[nodiscard]] const Archive& results() const { return parts_.results ? *parts_.results : archive(); }
    [[nodiscard]] std::uint64_t evaluations() const { return evaluations_; }
    [[nodiscard]] Snapshot snapshot() const;
    [[nodiscard]] std::span<const Snapshot> history() const { return history_; }

    /// Saves or restores the whole search, even between ask() and tell(). It then goes on exactly as it would have.
    /// Throws std::logic_error for a part that cannot be saved, or if a batch has been added only in part.
    void keep(const Memento& memento);

private:
    std::span<const Genome> open_batch(const auto& ask_one);
    std::vector<Admission> store(std::span<const Solution> batch, std::uint64_t skipped_ids = 0);

    Composition parts_;
    Scoring scoring_;
    std::vector<Genome> asked_;
    std::vector<std::uint64_t> ends_;    ///< of each emitter's slice of asked_
    std::vector<Solution> told_;         ///< the first of asked_
    std::vector<Admission> admissions_;  ///< of told_
    std::uint64_t evaluations_ = 0;
    std::uint64_t batches_ = 0;
    std::vector<Snapshot> history_;
};

}  // namespace troupe::qd
