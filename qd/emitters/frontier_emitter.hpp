#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "qd/emitters/emitter.hpp"
#include "qd/genome_space.hpp"

namespace troupe::qd {

/// Gives the landmarks, and mutates whatever the archive keeps, feasible or not. Elites beside empty cells breed most.
/// It never proposes a genome twice, so its batch may be short or empty.
class FrontierEmitter final : public Emitter {
public:
    /// Throws std::invalid_argument unless the space has a landmark and `mutate`. Genomes may differ in length.
    FrontierEmitter(GenomeSpace space, std::size_t batch, Seed seed);

    [[nodiscard]] std::vector<Genome> ask(const Archive& archive) override;

private:
    GenomeSpace space_;
    std::size_t batch_;
    Random random_;
    std::unordered_set<std::uint64_t> proposed_;  ///< fingerprints
};

}  // namespace troupe::qd
