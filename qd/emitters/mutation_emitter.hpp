#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "qd/emitters/emitter.hpp"

namespace troupe::qd {

/// Plain MAP-Elites with a mutation of the caller's: the starts in one batch, and then batches of mutated elites.
class MutationEmitter final : public Emitter {
public:
    using Mutation = std::function<Genome(Genome, Random&)>;

    /// Throws std::invalid_argument without a start, or without a batch.
    MutationEmitter(std::vector<Genome> starts, Mutation mutate, std::size_t batch, Seed seed);

    [[nodiscard]] std::vector<Genome> ask(const Archive& archive) override;

private:
    std::vector<Genome> starts_;
    Mutation mutate_;
    std::size_t batch_;
    Random random_;
    bool started_ = false;
};

}  // namespace troupe::qd
