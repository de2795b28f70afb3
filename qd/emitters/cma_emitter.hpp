#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "qd/emitters/emitter.hpp"
#include "qd/emitters/ranker.hpp"
#include "qd/emitters/variation.hpp"

namespace troupe::qd {

class CmaEs;

/// CMA-ES as an emitter (Fontaine et al., 2020).
///
/// Besides what its rules ask, it restarts when its distribution degenerates or a ranking is flat. It then goes on
/// from a parent that the archive gives, with the first sigma, a round distribution and a new direction.
/// A sample outside the bounds is drawn again a few times, and then clamped.
class CmaEmitter final : public Emitter {
public:
    /// Throws std::invalid_argument unless `breeding` passes its check, with sigma > 0 and a batch of at least 2.
    CmaEmitter(Breeding breeding, CmaRules rules, Seed seed);
    ~CmaEmitter() override;

    [[nodiscard]] std::vector<Genome> ask(const Archive& archive) override;
    void tell(const Archive& archive, std::span<const Solution> batch, std::span<const Admission> admissions) override;

    [[nodiscard]] bool is_midway() const override;
    void keep(const Memento& memento) override;

    [[nodiscard]] Genome mean() const;
    [[nodiscard]] std::uint64_t restarts() const { return restarts_; }

private:
    void start_from(const Genome& mean);

    Breeding breeding_;
    CmaRules rules_;
    Random random_;
    std::unique_ptr<CmaEs> strategy_;
    std::vector<double> direction_;  ///< drawn when first needed after a start
    std::uint64_t batches_ = 0;
    std::uint64_t restarts_ = 0;
};

}  // namespace troupe::qd
