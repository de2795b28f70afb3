#include "core/process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <limits>
#include <span>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/detail/keeper.hpp"

namespace troupe {
namespace {

constexpr std::chrono::milliseconds kBetweenStopChecks{100};

Process::Deadline from_now(std::chrono::milliseconds time) { return std::chrono::steady_clock::now() + time; }

[[noreturn]] void fail_to_start(int error) {
    throw std::system_error(error, std::generic_category(), "a program cannot be started");
}

bool wait_for_any(std::span<pollfd> events, Process::Deadline deadline) {
    const auto milliseconds_left = [&] {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, std::numeric_limits<int>::max()));
    };
    return TEMP_FAILURE_RETRY(poll(events.data(), events.size(), milliseconds_left())) > 0;
}

std::optional<int> hear_keeper(int lifeline) {
    int number = 0;
    const ssize_t got = TEMP_FAILURE_RETRY(recv(lifeline, &number, sizeof number, MSG_WAITALL));
    return got == sizeof number ? std::optional(number) : std::nullopt;
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const std::filesystem::path& folder,
                 const std::vector<std::string>& settings) {
    std::array<int, 2> ends{};
    const auto both_ends = [&](int result) {
        if (result != 0) fail_to_start(errno);
        return std::pair(Descriptor(ends[0]), Descriptor(ends[1]));
    };
    Descriptor their_output;
    Descriptor their_errors;
    Descriptor their_lifeline;
    std::tie(unread_input_, input_) = both_ends(pipe2(ends.data(), O_CLOEXEC));
    std::tie(output_, their_output) = both_ends(pipe2(ends.data(), O_CLOEXEC));
    std::tie(errors_, their_errors) = both_ends(pipe2(ends.data(), O_CLOEXEC));
    std::tie(lifeline_, their_lifeline) = both_ends(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()));
    for (const Descriptor* ours : {&input_, &output_, &errors_}) fcntl(ours->number(), F_SETFL, O_NONBLOCK);

    keeper_ = detail::fork_keeper(
        command, folder, settings,
        {unread_input_.number(), their_output.number(), their_errors.number(), their_lifeline.number()});
    if (keeper_ < 0) fail_to_start(errno);
    their_lifeline.close();
    if (const int error = hear_keeper(lifeline_.number()).value_or(EAGAIN); error != 0) {
        kill();
        fail_to_start(error);
    }
}

void Process::write(std::string_view& unsent) {
    if (unsent.empty()) return;
    unsent.remove_prefix(std::max<ssize_t>(0, ::write(input_.number(), unsent.data(), unsent.size())));
}

Printed Process::read() { return {.output = output_.read(), .errors = errors_.read()}; }

void Process::wait_for_streams(Deadline deadline, bool has_more_input, std::vector<pollfd> others) const {
    others.insert(others.end(), {{.fd = output_.number(), .events = POLLIN},
                                 {.fd = errors_.number(), .events = POLLIN},
                                 {.fd = has_more_input ? input_.number() : -1, .events = POLLOUT}});
    wait_for_any(others, std::min(deadline, from_now(kBetweenStopChecks)));
}

std::optional<int> Process::wait_until(Deadline deadline) {
    pollfd word{.fd = lifeline_.number(), .events = POLLIN};
    if (status_ || !lifeline_.is_open() || !wait_for_any({&word, 1}, deadline)) return status_;
    status_ = hear_keeper(lifeline_.number());
    return status_;
}

void Process::wait_for_all(Deadline deadline) const {
    pollfd end{.fd = lifeline_.number(), .events = POLLRDHUP};
    if (lifeline_.is_open()) wait_for_any({&end, 1}, deadline);
}

void Process::ask_to_end() { send(lifeline_.number(), "", 1, MSG_NOSIGNAL); }

void Process::kill() {
    if (!lifeline_.is_open()) return;
    shutdown(lifeline_.number(), SHUT_RDWR);  // another thread's fork may hold a copy for a moment
    lifeline_.close();
    TEMP_FAILURE_RETRY(waitpid(keeper_, nullptr, 0));
}

Completed run_to_end(const std::vector<std::string>& command, const StopToken& stop) {
    Process process(command, {});
    process.close_input();
    Printed all;
    while (!stop.requested()) {
        if (process.has_output_ended() && process.have_errors_ended()) {
            // The streams end with the command, unless it closes them itself.
            const Process::Deadline deadline = from_now(kBetweenStopChecks);
            const std::optional<int> status = process.wait_until(deadline);
            const bool has_keeper_died = !status && std::chrono::steady_clock::now() < deadline;
            if (status || has_keeper_died) return Completed{.succeeded = status == 0, .printed = std::move(all)};
            continue;
        }
        process.wait_for_streams(Process::Deadline::max(), /*has_more_input=*/false);
        const Printed more = process.read();
        all.output += more.output;
        all.errors += more.errors;
    }
    // A compiler that is asked first removes its temporary files.
    process.ask_to_end();
    process.wait_for_all(from_now(std::chrono::seconds(2)));
    throw Interrupted();
}

}  // namespace troupe
