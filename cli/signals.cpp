#include "cli/signals.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <tuple>

#include <unistd.h>

namespace troupe::cli {
namespace {

using Clock = std::chrono::steady_clock;

const StopToken* signalled = nullptr;
std::atomic<bool> hushed = false;
std::atomic<Clock::time_point> first_request{};
static_assert(decltype(first_request)::is_always_lock_free, "a signal handler uses it");

/// The request may also come from a signal to another rank.
void on_request() {
    first_request = Clock::now();
    constexpr std::string_view kNotice = "\nStopping, and keeping what is done. Ctrl-C again stops at once.\n";
    if (!hushed) std::ignore = write(STDERR_FILENO, kNotice.data(), kNotice.size());
}

void on_interruption(int /*signal*/) {
    // One request often arrives twice, by process and by process group. That is not the user insisting.
    const Clock::time_point first = first_request;
    const bool insists = first != Clock::time_point{} && Clock::now() - first >= std::chrono::seconds(1);
    if (!signalled->is_gentle() || insists) std::_Exit(kInterruptedStatus);
    signalled->request();
}

/// Ctrl-C also ends a `tee` that reads our log, and the next line of progress must not cost the results.
void on_broken_pipe(int signal) {
    if (signalled->is_gentle()) return;
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// A signal that the parent has us ignore, as nohup does, stays ignored.
void handle_unless_ignored(int signal, void (*handler)(int)) {
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
}

}  // namespace

StopToken stop_on_signals() {
    signalled = new StopToken(on_request);  // never freed, since a signal may come while the process exits
    std::signal(SIGINT, on_interruption);
    std::signal(SIGTERM, on_interruption);
    handle_unless_ignored(SIGHUP, on_interruption);
    handle_unless_ignored(SIGPIPE, on_broken_pipe);
    std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size is then an error like a full disk, and not sudden death
    return *signalled;
}

void hush_signals() { hushed = true; }

}  // namespace troupe::cli
