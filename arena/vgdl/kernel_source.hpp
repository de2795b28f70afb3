#pragma once

#include <string>
#include <string_view>

#include "games/vgdl/engine/plan.hpp"

namespace troupe::vgdl {

/// The function that a compiled game exports.
inline constexpr std::string_view kKernelSymbol = "troupe_kernel";

/// C++ that holds a plan as constants and exports a KernelFactory. A plan holds only numbers, and so does this.
[[nodiscard]] std::string kernel_source(const Plan& plan);

/// Whether the game is small enough for its loops to be unrolled. If not, compiling it gains little.
[[nodiscard]] bool can_unroll(const Plan& plan);

/// Whether it is small enough to be compiled once for a profile, and again with it.
[[nodiscard]] bool can_compile_twice(const Plan& plan);

/// Roughly, and without tuning.
[[nodiscard]] double seconds_to_compile(const Plan& plan);

}  // namespace troupe::vgdl
