#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "qd/emitters/emitter.hpp"

namespace troupe::qd {

/// Runs a few emitters of a pool in each batch, and favours those whose genomes the archive accepts (Cully, 2021).
///
/// An emitter keeps its place while it is_midway(). The other places go to the highest scores; on a tie, to the
/// earliest in the pool. One that has nothing new gives its place to the next. A batch that is cut short counts for
/// nobody.
class BanditEmitter final : public Emitter {
public:
    /// Throws std::invalid_argument for a null emitter, or unless `active` is from 1 to the size of the pool.
    BanditEmitter(std::vector<std::unique_ptr<Emitter>> pool, std::size_t active);

    [[nodiscard]] std::vector<Genome> ask(const Archive& archive) override;
    void tell(const Archive& archive, std::span<const Solution> batch, std::span<const Admission> admissions) override;
    void keep(const Memento& memento) override;

    /// Of the emitter at that place in the pool: accepted / emitted + 0.05 √(ln(all accepted) / emitted).
    /// It is infinite until the emitter has been tried.
    [[nodiscard]] double score(std::size_t place) const;

private:
    struct Arm {
        std::unique_ptr<Emitter> emitter;
        std::uint64_t emitted = 0;
        std::uint64_t accepted = 0;
    };
    /// An emitter's part of the last batch.
    struct Turn {
        std::size_t place;
        std::size_t genomes;
    };

    [[nodiscard]] std::vector<std::size_t> by_priority() const;

    std::vector<Arm> arms_;
    std::size_t active_;
    std::vector<Turn> turns_;
    std::uint64_t all_accepted_ = 0;
};

}  // namespace troupe::qd
