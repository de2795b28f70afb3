#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace troupe::vgdl {

/// A game could not be compiled, or loaded once it was. The message says why.
class CompileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The user's C++ compiler: the command in CXX, such as `ccache g++`, or else c++. It is never run through a shell.
class Compiler {
public:
    /// Throws CompileError if there is none.
    Compiler();

    /// All but the source that decides what comes out: the compiler's version, its flags, the CPU and our headers.
    [[nodiscard]] const std::string& identity() const { return identity_; }

    /// Works in `folder`, which is empty, and returns the shared library made there. Throws CompileError.
    /// Once interrupted() is true, it stops the compiler and throws Interrupted.
    [[nodiscard]] std::filesystem::path compile(const std::string& source, const std::filesystem::path& folder) const;

private:
    std::vector<std::string> command_;  ///< with the flags that every use has
    std::string identity_;
};

}  // namespace troupe::vgdl
