#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "qd/emitter.hpp"

namespace troupe::qd {

/// The emitter of Guerrero-Romero and Perez-Liebana (2021), for weights of 0.00, 0.01, … 1.00.
///
/// It starts with each weight alone and then `random_starts` random genomes. After that it gives one genome at a time:
/// an elite, picked uniformly, with one weight drawn anew.
class WeightEmitter final : public Emitter {
public:
    /// Starts come in batches of at most this many, since a batch's results are all in memory at once.
    static constexpr std::size_t kLargestBatch = 64;

    WeightEmitter(std::uint32_t weights, std::uint64_t random_starts, Seed seed);

    [[nodiscard]] std::vector<Genome> ask(const GridArchive& archive) override;

private:
    Genome next_start();
    double random_weight();

    std::uint32_t weights_;
    std::uint64_t starts_;
    std::uint64_t started_ = 0;
    Random random_;
};

}  // namespace troupe::qd
