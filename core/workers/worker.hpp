#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include "core/process.hpp"
#include "core/stop.hpp"
#include "core/workers/command.hpp"
#include "core/workers/loopback.hpp"

namespace troupe::workers {

/// A worker has crashed, hung or printed rubbish. The message completes "the worker …".
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One copy of the user's program.
class Worker {
public:
    /// `command` must outlive it. Throws InputError if it cannot be started, and std::system_error if the machine has
    /// no room for it.
    Worker(const Command& command, StopToken stop);

    /// Sends an object's members with an `id`, and has `read` take the answer that has the same. What that refuses is
    /// the worker's fault. Throws Fault or Interrupted, and is then of no more use.
    void ask(const Json& members, const std::function<void(const JsonField&)>& read);

    /// Kills it, and gives its last request and the end of what it has printed, as lines that are safe to show.
    [[nodiscard]] std::string post_mortem();

    /// Closes its input, which tells it to end.
    void dismiss();
    void wait_for_end(std::chrono::steady_clock::time_point deadline) { process_.wait_for_all(deadline); }

private:
    [[nodiscard]] std::string exchange();
    void speak(std::string_view& unsent, Process::Deadline deadline);
    std::size_t listen();
    [[nodiscard]] std::optional<std::string> next_answer();
    [[nodiscard]] bool has_ended() const;
    [[noreturn]] void report_end();
    [[noreturn]] void report_delay(double seconds) const;

    const Command& command_;
    StopToken stop_;
    std::optional<Loopback> socket_;
    Process process_;
    std::uint64_t requests_ = 0;
    std::string request_;
    std::string unread_;        ///< of its answers
    std::size_t searched_ = 0;  ///< so many bytes of that hold no end of a line
    std::string last_output_;
    std::string last_errors_;
};

}  // namespace troupe::workers
