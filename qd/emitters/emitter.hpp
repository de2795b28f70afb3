#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <vector>

#include "qd/archives/archive.hpp"

namespace troupe::qd {

/// Proposes genomes.
class Emitter {
public:
    virtual ~Emitter() = default;

    /// An empty batch says that it has nothing new. Genomes are evaluated together, so none may depend on another's
    /// result.
    [[nodiscard]] virtual std::vector<Genome> ask(const Archive& archive) = 0;

    /// For a search that has room for `count` genomes, and a random stream for them. Any surplus waits its turn.
    [[nodiscard]] virtual std::vector<Genome> ask_for(const Archive& archive, std::size_t /*count*/, Random&) {
        return ask(archive);
    }
    /// Whether ask_for() gives exactly that many, from its arguments alone. A resumed search then need not ask again.
    [[nodiscard]] virtual bool is_stateless() const { return false; }

    /// Hears how all of its last batch fared, in order, once the archive has taken it. An emitter may be asked again
    /// without this, if its batch was cut short.
    virtual void tell(const Archive&, std::span<const Solution>, std::span<const Admission>) {}
    /// Then it gets those genomes back, and may write its next batch over them, which saves allocating.
    virtual void reuse(std::vector<Genome>&&) {}
    /// Whether it has learnt from its last batch, and means to build on that. A bandit then lets it go on.
    [[nodiscard]] virtual bool is_midway() const { return false; }

    /// Saves or restores all that it has learnt, and its random stream.
    virtual void keep(const Memento&) { throw std::logic_error("this emitter cannot be saved"); }
};

}  // namespace troupe::qd
