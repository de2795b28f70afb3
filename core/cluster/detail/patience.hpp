#pragma once

#include <algorithm>
#include <chrono>

namespace troupe::cluster::detail {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline constexpr Seconds kShortestNap{0.0002};
inline constexpr Seconds kLongestNap{0.01};

/// No message wakes a rank, so it sleeps between looks. This sleep adds little to a wait of that length.
[[nodiscard]] inline Seconds nap_within(Seconds wait) { return std::clamp(wait / 8, kShortestNap, kLongestNap); }

}  // namespace troupe::cluster::detail
