#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "arena/vgdl/kernel.hpp"
#include "core/stop.hpp"

namespace troupe::vgdl {

/// A compiled game, loaded.
struct KernelCode {
    KernelFactory* factory = nullptr;
    std::shared_ptr<void> library;
};

/// Loads a shared library from memory, since a file may be on a mount that runs no code. Throws CompileError.
[[nodiscard]] KernelCode load_code(std::string_view bytes, std::string_view name);
[[nodiscard]] KernelCode load_code(const std::filesystem::path& library);

/// Loads a library, plays a few games with every behaviour, and unloads it, for the compiler to tune it by.
/// The games decide only how fast the code is, never what it does.
void rehearse(Stage stage, const std::filesystem::path& library, const StopToken& stop);

}  // namespace troupe::vgdl
