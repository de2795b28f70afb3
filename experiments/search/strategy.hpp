#pragma once

#include <memory>
#include <optional>
#include <span>

#include "experiments/search/experiment.hpp"
#include "experiments/search/resolution.hpp"

namespace troupe {

/// The algorithm that a config names, fitted to a kind of search.
///
/// The QD library's emitters take steps of one size in all genes, and know nothing of whole numbers. So with a Tuning
/// they search the unit cube, whose points stand for the nearest genomes that the kind allows.
class Strategy {
public:
    /// The experiment must outlive it.
    Strategy(const Experiment& experiment, qd::Criteria criteria);

    /// Its first batch depends on neither argument. `first` are the tallies of that batch, once it has been played.
    /// Throws InputError for settings that do not go together.
    [[nodiscard]] std::unique_ptr<qd::NoisySearch> search(std::shared_ptr<const qd::Partition> cells,
                                                          std::span<const Tally> first) const;

    /// One of the search's genomes, as the evaluator takes it.
    [[nodiscard]] Genome expressed(Genome genome) const;
    /// For the search's genomes; empty if they have no places.
    [[nodiscard]] const qd::Locate& locate() const { return space_.locate; }
    /// Nothing if cells are not to follow the noise.
    [[nodiscard]] std::optional<Allowance> allowance() const;

private:
    [[nodiscard]] double lowest_objective(std::span<const Tally> first) const;

    const Experiment& experiment_;
    const SearchConfig& config_;
    qd::Criteria criteria_;
    Problem problem_;
    qd::GenomeSpace space_;  ///< as the algorithm sees it
};

}  // namespace troupe
