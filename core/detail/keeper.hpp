#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

namespace troupe::detail {

/// Starts a command under a keeper, and returns as fork() does in the parent. `files` are the command's three standard
/// streams, and then the keeper's end of a socket, the lifeline.
///
/// A program that is killed can clean nothing up, and the kernel's signal of a parent's death reaches no grandchild. So
/// the keeper stands between: a fork in a session of its own, which adopts the command's orphans, and kills them all
/// once the lifeline closes or the command fails.
///
/// The keeper sends two ints: the error of the start, which is 0 for none, and later the command's wait status. A byte
/// sent to it has it give the command's group a SIGTERM.
[[nodiscard]] pid_t fork_keeper(std::vector<std::string> command, const std::filesystem::path& folder,
                                std::vector<std::string> settings, std::array<int, 4> files);

}  // namespace troupe::detail
