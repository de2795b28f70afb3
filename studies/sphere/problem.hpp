#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "qd/scheduler.hpp"
#include "studies/sphere/study.hpp"

/// The benchmark's function, and its published settings for each algorithm.
namespace troupe::sphere {

inline constexpr std::size_t kGenes = 100;
inline constexpr std::array kMeasureNames = {"m0", "m1"};
/// Each measure runs from minus this to this.
inline constexpr double kReach = 256;
inline constexpr std::int64_t kBins = 100;  ///< along each measure; the CVT has as many cells as the grid

/// The objective is 100 where every gene is 2.048, and 0 where every gene is −5.12.
/// Each measure sums half of the genes, of which one beyond ±5.12 counts as 5.12 over itself.
[[nodiscard]] qd::Evaluation evaluate(const Genome& genome);

[[nodiscard]] qd::Composition compose(SphereAlgorithm algorithm, Seed seed);

}  // namespace troupe::sphere
