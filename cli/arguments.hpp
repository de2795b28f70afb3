#pragma once

#include <functional>

#include "cli/flags.hpp"

namespace troupe::cli {

/// What the command line asks for, ready to be called: a command, or printing the help or the version.
/// Throws InputError for wrong usage.
[[nodiscard]] std::function<void()> parse_arguments(int argc, const char* const* argv, const Host& host);

}  // namespace troupe::cli
