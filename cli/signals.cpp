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
std::atomic<Clock::duration> first_signal{};  // zero until there is one
static_assert(decltype(first_signal)::is_always_lock_free, "a signal handler uses it");

void on_interruption(int /*signal*/) {
    const Clock::duration now = Clock::now().time_since_epoch();
    Clock::duration first{};
    // One request often arrives twice, by process and by process group. That is not the user insisting.
    const bool insists = !first_signal.compare_exchange_strong(first, now) && now - first >= std::chrono::seconds(1);
    if (!signalled->is_gentle() || insists) std::_Exit(kInterruptedStatus);
    signalled->request();

    constexpr std::string_view kNotice =
        "\nFinishing the work in progress. Ctrl-C again stops at once, and loses it.\n";
    if (first == Clock::duration{} && !hushed) std::ignore = write(STDERR_FILENO, kNotice.data(), kNotice.size());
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
    signalled = new StopToken;  // never freed, since a signal may come while the process exits
    std::signal(SIGINT, on_interruption);
    std::signal(SIGTERM, on_interruption);
    handle_unless_ignored(SIGHUP, on_interruption);
    handle_unless_ignored(SIGPIPE, on_broken_pipe);
    std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size is then an error like a full disk, and not sudden death
    return *signalled;
}

void hush_signals() { hushed = true; }

}  // namespace troupe::cli
