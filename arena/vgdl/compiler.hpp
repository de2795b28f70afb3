#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/stop.hpp"

namespace troupe::vgdl {

/// A game could not be compiled, or loaded once it was. The message says why.
class CompileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The vector instructions that a processor has, each set with all before it. Processors other than x86 have `common`.
enum class Instructions { common, avx2, avx512 };

[[nodiscard]] Instructions instructions_here();

/// The user's C++ compiler: the command in CXX, such as `ccache g++`, or else c++. It is never run through a shell.
class Compiler {
public:
    /// Throws CompileError if there is none.
    explicit Compiler(const StopToken& stop = {});

    /// All but the source that decides what comes out: the compiler's version, its flags and our headers.
    [[nodiscard]] const std::string& identity() const { return identity_; }

    /// Whether compile() can take a rehearsal. Clang keeps its profiles in another way.
    [[nodiscard]] bool can_tune() const { return identity_.find("#define __clang__") == std::string::npos; }

    /// Loads a library, puts it to typical use, and unloads it.
    using Rehearsal = std::function<void(const std::filesystem::path& library)>;

    /// Works in `folder`, which is empty, and returns the shared library made there. Throws CompileError.
    /// When it is asked to stop, it stops the compiler and throws Interrupted.
    /// With a rehearsal it compiles twice, and tunes the code to the branches that the rehearsal took.
    [[nodiscard]] std::filesystem::path compile(const std::string& source, const std::filesystem::path& folder,
                                                const Rehearsal& rehearse, const StopToken& stop) const;

private:
    std::vector<std::string> command_;  ///< with the flags that every use has
    std::string identity_;
};

}  // namespace troupe::vgdl
