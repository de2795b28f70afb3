#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "qd/emitters/bounds.hpp"
#include "qd/emitters/emitter.hpp"

namespace troupe::qd {

/// The emitter of Guerrero-Romero and Perez-Liebana (2021), whose genes are hundredths.
///
/// It starts with the landmarks and then random genomes. After that it gives one genome at a time: an elite with one
/// gene drawn anew.
class WeightEmitter final : public Emitter {
public:
    /// Starts come in batches of at most this many, since a batch's results are all in memory at once.
    static constexpr std::size_t kLargestBatch = 64;

    struct Settings {
        Bounds bounds;                  ///< each gene's must hold a hundredth, and lie within ±1,000,000
        std::vector<Genome> landmarks;  ///< in the paper, each weight alone
        std::uint64_t random_starts = 0;
    };

    /// Throws std::invalid_argument for unusable bounds, or a landmark outside them.
    WeightEmitter(Settings settings, Seed seed);

    [[nodiscard]] std::vector<Genome> ask(const Archive& archive) override;

private:
    Genome next_start();
    double random_gene(std::size_t gene);

    Settings settings_;
    std::uint64_t started_ = 0;
    Random random_;
};

}  // namespace troupe::qd
