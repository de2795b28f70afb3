#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <utility>

#include "core/watcher.hpp"

namespace troupe::cli {

/// These go to standard error. Control characters in a message, line ends aside, are shown as escapes.
void note(const std::string& message);
void warn(const std::string& message);
void error(const std::string& message);

/// Writes a command's result to standard output. Throws std::system_error if that fails.
void print(const std::string& text);

/// The width of the terminal on standard output, or 80 if there is none.
[[nodiscard]] int terminal_columns();
/// Its height, or 24.
[[nodiscard]] int terminal_rows();

/// Work done and time left: one line that changes on a terminal, and ever rarer lines anywhere else.
class Progress {
public:
    /// `unit` is what is counted, in the plural.
    explicit Progress(std::string unit) : unit_(std::move(unit)) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// A count that falls is that of a new job.
    void show(std::uint64_t done, std::uint64_t all);

private:
    std::string unit_;
    std::chrono::steady_clock::time_point start_;  ///< of the first call, so that set-up does not count as play
    std::uint64_t done_at_start_ = 0;
    std::uint64_t done_before_ = 0;
    double last_shown_ = 0;  ///< in seconds from the start
};

/// Passes all that it hears to standard error. Its line of progress goes away with its last copy.
[[nodiscard]] Watcher console_watcher(const std::string& unit = "games");

}  // namespace troupe::cli
