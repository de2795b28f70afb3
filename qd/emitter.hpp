#pragma once

#include <vector>

#include "core/evaluator.hpp"
#include "qd/grid_archive.hpp"

namespace troupe::qd {

/// Proposes genomes.
class Emitter {
public:
    virtual ~Emitter() = default;

    /// At least one genome. They are evaluated together, so none may depend on another's result.
    [[nodiscard]] virtual std::vector<Genome> ask(const GridArchive& archive) = 0;
};

}  // namespace troupe::qd
