#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "core/watcher.hpp"

namespace troupe::cli {

/// These go to standard error. Control characters in a message, line ends aside, are shown as escapes.
void note(const std::string& message);
void warn(const std::string& message);
void error(const std::string& message);

/// Writes a command's result to standard output. Throws std::system_error if that fails.
void write_output(const std::string& text);

/// The width of the terminal on standard output, or 80 if there is none.
[[nodiscard]] int terminal_columns();
/// Its height, or 24.
[[nodiscard]] int terminal_rows();

/// Work done and time left: a line that often changes, or else ever rarer lines.
class Progress {
public:
    /// `unit` is what is counted, in the plural. With `redraws`, each line will take the place of the last.
    Progress(std::string unit, bool redraws) : unit_(std::move(unit)), redraws_(redraws) {}

    /// The line to show, if one is due. A count that falls is that of a new job.
    [[nodiscard]] std::optional<std::string> line(std::uint64_t done, std::uint64_t all);

private:
    std::string unit_;
    bool redraws_;
    std::chrono::steady_clock::time_point start_;  ///< of the first call, so that set-up does not count as play
    std::uint64_t done_at_start_ = 0;
    std::uint64_t done_before_ = 0;
    double last_shown_ = 0;  ///< in seconds from the start
};

/// Passes all that it hears to standard error. Its line of progress goes away with its last copy.
[[nodiscard]] Watcher console_watcher(const std::string& unit);

/// Takes a command's result.
using Print = std::function<void(const std::string&)>;

/// Where a command speaks.
struct Console {
    Print print = write_output;
    std::function<Watcher(const std::string& unit)> watcher = console_watcher;
};

}  // namespace troupe::cli
