#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include <poll.h>

#include "core/descriptor.hpp"

namespace troupe::workers {

/// A socket on this machine for one child. Any program may call, so it takes only the one whose first line is the
/// secret that the child was given, and then stops listening. Nothing here waits.
class Loopback {
public:
    /// Throws std::system_error.
    Loopback();

    /// For the child: the port and the secret, as NAME=VALUE.
    [[nodiscard]] const std::vector<std::string>& environment() const { return environment_; }

    [[nodiscard]] bool has_answered() const { return !listener_.is_open(); }
    [[nodiscard]] bool has_hung_up() const { return has_answered() && !child_.is_open(); }
    /// What is worth waiting for.
    [[nodiscard]] std::vector<pollfd> events(bool has_more_to_send) const;

    /// Takes from the start of `unsent` as much as the child has room for.
    void write(std::string_view& unsent);
    /// What the child has sent since the last call.
    [[nodiscard]] std::string read();
    void close() { child_.close(); }

private:
    struct Caller {
        Descriptor socket;
        std::string said;
    };

    Descriptor listener_;
    std::string secret_;
    std::vector<std::string> environment_;
    std::deque<Caller> callers_;
    Descriptor child_;
};

}  // namespace troupe::workers
