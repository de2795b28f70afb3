#pragma once

#include <functional>

namespace troupe::cli {

/// What the command line asks for, ready to be called: a command, or printing the help or the version.
/// Throws InputError for wrong usage.
[[nodiscard]] std::function<void()> parse_arguments(int argc, const char* const* argv);

}  // namespace troupe::cli
