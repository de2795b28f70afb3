#include "core/interruption.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <tuple>

#include <unistd.h>

namespace troupe {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<int> gentle = 0;
std::atomic<bool> hushed = false;
std::atomic<Clock::duration> first_signal{};  // zero until there is one
static_assert(decltype(first_signal)::is_always_lock_free, "a signal handler uses it");

void on_signal(int /*signal*/) {
    const Clock::duration now = Clock::now().time_since_epoch();
    Clock::duration first{};
    // One request often arrives twice, by process and by process group. That is not the user insisting.
    const bool insists = !first_signal.compare_exchange_strong(first, now) && now - first >= std::chrono::seconds(1);
    if (gentle == 0 || insists) std::_Exit(kInterruptedStatus);
    constexpr std::string_view kNotice =
        "\nFinishing the work in progress. Ctrl-C again stops at once, and loses it.\n";
    if (first == Clock::duration{} && !hushed) std::ignore = write(STDERR_FILENO, kNotice.data(), kNotice.size());
}

}  // namespace

void handle_interruptions() {
    std::signal(SIGINT, on_signal);
    std::signal(SIGTERM, on_signal);
    if (std::signal(SIGHUP, on_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // as nohup asks
    std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size is then an error like a full disk, and not sudden death
}

void hush_interruptions() { hushed = true; }

// Ctrl-C also ends a `tee` that reads our log, and the next line of progress must not cost the results.
GentleInterruption::GentleInterruption() : on_broken_pipe_(std::signal(SIGPIPE, SIG_IGN)) {
    if (gentle == 0) first_signal = Clock::duration{};
    ++gentle;
}

GentleInterruption::~GentleInterruption() {
    --gentle;
    std::signal(SIGPIPE, on_broken_pipe_);
}

bool interrupted() { return gentle > 0 && first_signal.load() != Clock::duration{}; }

}  // namespace troupe
