#include "qd/solution.hpp"

#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

namespace troupe::qd {

void Solution::check(std::size_t dimensions) const {
    if (measures.size() != dimensions) {
        throw std::invalid_argument(
            fmt::format("candidate {}: expected {} measures, got {}", id, dimensions, measures.size()));
    }
    const auto require_finite = [&](const char* what, double value) {
        if (std::isfinite(value)) return;
        throw std::invalid_argument(fmt::format("candidate {} has {} that is not finite: {}", id, what, value));
    };
    require_finite("an objective", objective);
    for (const double further : further_objectives) require_finite("an objective", further);
    for (const double measure : measures) require_finite("a measure", measure);
    require_finite("a violation", violation);
}

}  // namespace troupe::qd
