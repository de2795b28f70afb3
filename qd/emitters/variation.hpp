#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "qd/emitters/bounds.hpp"
#include "qd/emitters/emitter.hpp"

/// Emitters that vary the archive's genomes and learn nothing. Children are clamped to the bounds.
namespace troupe::qd {

/// What every emitter of real genes is given.
struct Breeding {
    Genome start;  ///< stands in for a parent while the archive is empty
    double sigma = 0.1;
    std::size_t batch = 64;
    Bounds bounds;
    /// If there are any, they are the batch of a Gaussian or an iso+line emitter while the archive has no parent.
    std::vector<Genome> openers;

    /// Throws std::invalid_argument unless sigma is finite and not negative, there is a batch, and the start and
    /// the openers pass Bounds::check().
    void check() const;
    [[nodiscard]] bool opens(const Archive& archive) const;
    /// What the archive gave, or else the start. Throws std::invalid_argument for a genome of another length.
    [[nodiscard]] const Genome& or_start(const Genome* sampled) const;
    [[nodiscard]] const Genome& parent(const Archive& archive, Random& random) const {
        return or_start(archive.sample(random));
    }
};

/// a + σ·N(0, I), for a parent a (Mouret and Clune, 2015).
class GaussianEmitter final : public Emitter {
public:
    GaussianEmitter(Breeding breeding, Seed seed);

    [[nodiscard]] std::vector<Genome> ask(const Archive& archive) override;
    void reuse(std::vector<Genome>&& genomes) override { spare_ = std::move(genomes); }
    void keep(const Memento& memento) override { memento.keep("random", random_); }

private:
    Breeding breeding_;
    Random random_;
    std::vector<Genome> spare_;
};

/// a + σ·N(0, I) + σ_line·N(0, 1)·(b − a), for parents a and b (Vassiliades and Mouret, 2018).
class IsoLineEmitter final : public Emitter {
public:
    IsoLineEmitter(Breeding breeding, double line_sigma, Seed seed);

    [[nodiscard]] std::vector<Genome> ask(const Archive& archive) override;
    void reuse(std::vector<Genome>&& genomes) override { spare_ = std::move(genomes); }
    void keep(const Memento& memento) override { memento.keep("random", random_); }

private:
    Breeding breeding_;
    double line_sigma_;
    Random random_;
    std::vector<Genome> spare_;
};

}  // namespace troupe::qd
