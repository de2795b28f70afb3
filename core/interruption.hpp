#pragma once

#include <stdexcept>

namespace troupe {

inline constexpr int kInterruptedStatus = 130;

/// Work stopped early because the user asked.
class Interrupted : public std::runtime_error {
public:
    Interrupted() : std::runtime_error("interrupted") {}
};

/// From now on SIGINT, SIGTERM and SIGHUP end the process with kInterruptedStatus, unless a GentleInterruption lives.
void handle_interruptions();

/// From now on a signal prints no notice, since another process speaks to the user.
void hush_interruptions();

/// While one lives, a signal only makes interrupted() true, so that work can be saved.
/// A further signal, a second or more later, still ends the process. Writing to a closed pipe does not.
class GentleInterruption {
public:
    GentleInterruption();
    GentleInterruption(const GentleInterruption&) = delete;
    GentleInterruption& operator=(const GentleInterruption&) = delete;
    ~GentleInterruption();

private:
    void (*on_broken_pipe_)(int);
};

[[nodiscard]] bool interrupted();

}  // namespace troupe
