#pragma once

#include <span>
#include <string_view>

#include "arena/vgdl/compiler.hpp"

namespace troupe::vgdl {

/// A game that was compiled with the program. It serves any game with the same plan, whatever its names.
struct BuiltinKernel {
    std::string_view source;    ///< as kernel_source() gives it
    Instructions instructions;  ///< those of the machine that built it
    std::string_view library;
};

/// The build writes its definition, with write_kernels.cpp.
[[nodiscard]] std::span<const BuiltinKernel> builtin_kernels();

}  // namespace troupe::vgdl
