#pragma once

#include <span>

#include "core/random.hpp"

namespace troupe::qd {

/// A draw from N(0, 1), the same on every platform.
[[nodiscard]] double normal(Random& random);

/// Adds `sigma * normal(random)` to each value in turn, but faster.
void add_noise(std::span<double> values, double sigma, Random& random);

}  // namespace troupe::qd
