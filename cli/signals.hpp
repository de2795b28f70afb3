#pragma once

#include "core/stop.hpp"

/// Signals belong to the whole process, so only the command line handles them.
namespace troupe::cli {

inline constexpr int kInterruptedStatus = 130;

/// From now on SIGINT, SIGTERM and SIGHUP end the process with kInterruptedStatus. While the token is gentle they only
/// request it, so that work can be saved; a further signal, a second or more later, still ends the process.
[[nodiscard]] StopToken stop_on_signals();

/// From now on a signal prints no notice, since another process speaks to the user.
void hush_signals();

}  // namespace troupe::cli
