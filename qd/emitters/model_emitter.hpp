#pragma once

#include <cstddef>
#include <vector>

#include "qd/emitters/emitter.hpp"
#include "qd/genome_space.hpp"

namespace troupe::qd {

/// Aims each genome at a cell where it is likely to land and to be of use.
///
/// Neighbouring genomes behave alike, so every result informs every cell: a Gaussian process for each measure, and one
/// for the objective, sift a few thousand children of the elites. The idea is that of SAIL (Gaier, Asteroth and
/// Mouret, 2017) and BOP-Elites (Kent and Branke, 2020).
class ModelEmitter final : public Emitter {
public:
    /// Throws std::invalid_argument unless the space has bounds, `draw`, `locate` and `genome_at`.
    ModelEmitter(GenomeSpace space, std::size_t batch, Seed seed);

    [[nodiscard]] std::vector<Genome> ask(const Archive& archive) override { return ask_for(archive, batch_, random_); }
    [[nodiscard]] std::vector<Genome> ask_for(const Archive& archive, std::size_t count, Random& random) override;
    [[nodiscard]] bool is_stateless() const override { return true; }
    void keep(const Memento& memento) override { memento.keep("random", random_); }

private:
    GenomeSpace space_;
    std::size_t batch_;
    Random random_;
};

}  // namespace troupe::qd
