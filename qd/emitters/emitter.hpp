#pragma once

#include <span>
#include <vector>

#include "qd/archives/archive.hpp"

namespace troupe::qd {

/// Proposes genomes.
class Emitter {
public:
    virtual ~Emitter() = default;

    /// At least one genome. They are evaluated together, so none may depend on another's result.
    [[nodiscard]] virtual std::vector<Genome> ask(const Archive& archive) = 0;

    /// Hears how all of its last batch fared, in order, once the archive has taken it. An emitter may be asked again
    /// without this, if its batch was cut short.
    virtual void tell(const Archive&, std::span<const Solution>, std::span<const Admission>) {}
};

}  // namespace troupe::qd
