#include "core/workers/worker.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <span>
#include <system_error>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <sys/wait.h>

#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "core/stop.hpp"
#include "core/text.hpp"

namespace troupe::workers {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kMegabyte = 1'000'000;
constexpr std::size_t kMostPrinted = 16 * kMegabyte;  ///< in all, between a request and its answer
constexpr std::size_t kBytesShown = 2000;
constexpr std::size_t kLinesShown = 20;

std::string_view advice_on(int error, const std::string& program, const std::filesystem::path& folder) {
    std::error_code ignored;
    const bool is_file = std::filesystem::is_regular_file(folder / program, ignored);
    if (error == ENOEXEC) return "; it must be built for Linux, or be a script that begins with #!";
    if (error == EACCES && is_file) return "; chmod +x makes it executable";
    if (error != ENOENT) return "";
    if (is_file && program.find('/') == std::string::npos) return "; put ./ before a program in the config's folder";
    if (is_file) return "; its interpreter is missing, or its #! line ends in CRLF";
    return program.find(' ') != std::string::npos ? "; each argument is an item of its own in the list" : "";
}

Process start_worker(const Command& command, const std::optional<Loopback>& socket) try {
    return {command.words, command.folder, socket ? socket->environment() : std::vector<std::string>()};
} catch (const std::system_error& failure) {
    const int error = failure.code().value();
    if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE)
        throw std::system_error(failure.code(), "a worker cannot be started");
    throw InputError(fmt::format("the program {} cannot be started: {}{}", in_quotes(command.words[0]),
                                 failure.code().message(), advice_on(error, command.words[0], command.folder)));
}

void keep_end(std::string& tail, const std::string& more) {
    tail += more;
    if (tail.size() > kBytesShown) tail.erase(0, tail.size() - kBytesShown);
}

std::string shown(std::string_view stream, const std::string& tail) {
    // The round trip through JSON replaces bytes that are not UTF-8.
    const auto text = Json::parse(compact(tail)).get<std::string>();
    std::vector<std::string> lines;
    boost::split(lines, text, [](char letter) { return letter == '\n' || letter == '\r'; });
    std::erase(lines, "");
    if (lines.empty()) return fmt::format("\nIt printed nothing on standard {}.", stream);
    std::string section = fmt::format("\nThe end of its standard {}:", stream);
    for (const std::string& line : std::span(lines).last(std::min(lines.size(), kLinesShown)))
        section += "\n  " + printable(line);
    return section;
}

/// A line without the blanks and byte order marks at its start.
std::string_view bare(std::string_view line) {
    for (;; line = without_bom(line)) {
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t\r")));
        if (without_bom(line).size() == line.size()) return line;
    }
}

}  // namespace

Worker::Worker(const Command& command, StopToken stop)
    : command_(command),
      stop_(std::move(stop)),
      socket_(command.channel == Channel::socket ? std::optional<Loopback>(std::in_place) : std::nullopt),
      process_(start_worker(command, socket_)) {}

void Worker::ask(const Json& members, const std::function<void(const JsonField&)>& read) {
    // In ASCII, a name reads the same whatever the worker's locale.
    request_ = fmt::format("{{\"id\":{},{}\n", ++requests_, members.dump(-1, ' ', /*ensure_ascii=*/true).substr(1));
    const std::string answer = exchange();
    if (answer.size() > command_.answer_megabytes * kMegabyte)
        throw Fault(fmt::format("gave an answer of over {} MB", command_.answer_megabytes));
    try {
        const JsonField root = JsonField::parse("gave a bad answer", answer);
        if (const JsonField id = root.at("id"); id.real() != static_cast<double>(requests_))
            id.refuse(fmt::format("it is {}, but the request's is {}", id.real(), requests_));
        read(root);
    } catch (const InputError& fault) {
        throw Fault(fault.what());
    }
}

void Worker::dismiss() {
    if (socket_) socket_->close();
    process_.close_input();
}

std::string Worker::exchange() {
    const double seconds = requests_ == 1 ? command_.patience.start_timeout : command_.patience.timeout;
    const auto deadline = Clock::now() + std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(seconds));
    std::string_view unsent = request_;
    for (std::size_t printed = 0;;) {
        // Taken before the pipes are read, so that an answer that came while troupe was suspended still counts.
        const bool is_late = Clock::now() >= deadline;
        speak(unsent, deadline);
        stop_.throw_if_requested();
        printed += listen();
        if (std::optional<std::string> answer = next_answer()) {
            if (!unsent.empty()) throw Fault("answered without reading its input");
            return std::move(*answer);
        }
        if (has_ended()) report_end();
        if (printed > kMostPrinted)
            throw Fault(fmt::format("printed over {} MB without an answer", kMostPrinted / kMegabyte));
        if (is_late) report_delay(seconds);
    }
}

/// Sends what there is room for, and waits for news.
void Worker::speak(std::string_view& unsent, Process::Deadline deadline) {
    if (socket_) {
        socket_->write(unsent);
        process_.wait_for_streams(deadline, /*has_more_input=*/false, socket_->events(!unsent.empty()));
    } else {
        process_.write(unsent);
        process_.wait_for_streams(deadline, /*has_more_input=*/!unsent.empty());
    }
}

/// Returns how many bytes it has printed and sent since the last call.
std::size_t Worker::listen() {
    const auto [output, errors] = process_.read();
    const std::string sent = socket_ ? socket_->read() : "";
    unread_ += socket_ ? sent : output;
    keep_end(last_output_, output);
    keep_end(last_errors_, errors);
    return output.size() + errors.size() + sent.size();
}

bool Worker::has_ended() const {
    if (!socket_) return process_.has_output_ended();
    return socket_->has_answered() ? socket_->has_hung_up()
                                   : process_.has_output_ended() && process_.have_errors_ended();
}

/// Passes over the lines of its log.
std::optional<std::string> Worker::next_answer() {
    std::optional<std::string> answer;
    std::size_t start = 0;
    while (!answer) {
        const std::size_t end = unread_.find('\n', std::max(start, searched_));
        if (end == std::string::npos) break;
        const std::string_view line = bare(std::string_view(unread_).substr(start, end - start));
        if (line.starts_with('{')) answer = line;
        start = end + 1;
    }
    unread_.erase(0, start);
    searched_ = answer ? 0 : unread_.size();
    return answer;
}

void Worker::report_delay(double seconds) const {
    const std::string limit = fmt::format("the '{}' of {} s", requests_ == 1 ? "start_timeout" : "timeout", seconds);
    if (socket_ && !socket_->has_answered())
        throw Fault(fmt::format("did not connect to TROUPE_PORT and send TROUPE_SECRET within {}", limit));
    throw Fault(
        fmt::format("gave no answer within {} (an answer is one line that begins with {{, and is flushed)", limit));
}

void Worker::report_end() {
    // The pipes close a moment before the status is known.
    const std::optional<int> status = process_.wait_until(Clock::now() + std::chrono::seconds(1));
    if (!status) throw Fault(socket_ ? "closed its socket" : "closed its standard output");
    if (WIFEXITED(*status)) throw Fault(fmt::format("exited with status {}", WEXITSTATUS(*status)));
    throw Fault(fmt::format("was killed by signal {} ({})", WTERMSIG(*status), strsignal(WTERMSIG(*status))));
}

std::string Worker::post_mortem() {
    process_.kill();
    listen();
    const std::string request = request_.substr(0, std::min(request_.size() - 1, kBytesShown));
    return fmt::format("\nThe request was:\n  {}{}{}{}", printable(request),
                       request.size() + 1 < request_.size() ? "…" : "", shown("output", last_output_),
                       shown("error", last_errors_));
}

}  // namespace troupe::workers
