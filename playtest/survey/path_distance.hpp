#pragma once

#include <cstdint>
#include <span>

namespace troupe::explorer {

/// The earth mover's distance between two maps of ticks by region, in units: how far, on average, one explorer's time
/// must be moved to lie where the other's does. It is exact to 1e-7. The maps have rows of `columns` regions, and may
/// differ in their totals. Throws std::invalid_argument if they differ in size, or if one holds no time.
[[nodiscard]] double path_distance(std::span<const std::uint32_t> from, std::span<const std::uint32_t> to, int columns);

}  // namespace troupe::explorer
