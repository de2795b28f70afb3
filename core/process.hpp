#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <poll.h>
#include <sys/types.h>

#include "core/descriptor.hpp"
#include "core/stop.hpp"

namespace troupe {

/// Text from a command's standard output and standard error.
struct Printed {
    std::string output;
    std::string errors;
};

/// A running command, with pipes to its standard streams. Neither it nor any descendant outlives this object, or this
/// program, however that ends. No shell reads the command, and the terminal's signals do not reach it.
class Process {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// The command runs in `folder`, or in ours if that is empty. `settings` add to its environment, as NAME=VALUE.
    /// Throws std::system_error if it cannot be started.
    Process(const std::vector<std::string>& command, const std::filesystem::path& folder,
            const std::vector<std::string>& settings = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { kill(); }

    /// Takes from the start of `unsent` as much as the command's input has room for. It never waits.
    void write(std::string_view& unsent);
    void close_input() { input_.close(); }
    /// What it has printed since the last call, up to 64 KiB of each stream. It never waits.
    [[nodiscard]] Printed read();
    /// Whether read() has met the end of that stream.
    [[nodiscard]] bool has_output_ended() const { return !output_.is_open(); }
    [[nodiscard]] bool have_errors_ended() const { return !errors_.is_open(); }

    /// Waits until there is something to read, or room for more input, or one of the `others`, but not beyond the
    /// deadline. It also returns after a tenth of a second, so that the caller can heed a stop.
    void wait_for_streams(Deadline deadline, bool has_more_input, std::vector<pollfd> others = {}) const;
    /// How the command itself ended, as waitpid() tells it, unless it still runs at the deadline.
    [[nodiscard]] std::optional<int> wait_until(Deadline deadline);
    /// Waits until the command and all its descendants have gone, but not beyond the deadline.
    void wait_for_all(Deadline deadline) const;

    /// Sends SIGTERM to the command's process group.
    void ask_to_end();
    /// Returns once the command and all its descendants are dead.
    void kill();

private:
    Descriptor input_;
    Descriptor unread_input_;  ///< while we hold it, writing to a dead command raises no SIGPIPE
    Descriptor output_;
    Descriptor errors_;
    Descriptor lifeline_;
    pid_t keeper_ = 0;
    std::optional<int> status_;
};

struct Completed {
    bool succeeded = false;  ///< it exited with status 0
    Printed printed;
};

/// Runs a command with no input until it ends. If it is asked to stop, it ends the command and throws Interrupted.
/// Throws std::system_error if the command cannot be started.
[[nodiscard]] Completed run_to_end(const std::vector<std::string>& command, const StopToken& stop);

}  // namespace troupe
