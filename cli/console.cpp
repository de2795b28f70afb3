#include "cli/console.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <memory>
#include <sstream>
#include <system_error>
#include <utility>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/names.hpp"

namespace troupe::cli {
namespace {

constexpr int kUsualColumns = 80;
constexpr int kUsualRows = 24;
constexpr double kSecondsBetweenRedraws = 0.2;
constexpr double kLeastSecondsBetweenLines = 2;
constexpr double kMostSecondsBetweenLines = 60;

std::atomic<bool> progress_is_on_screen = false;  // a thread that plays may warn

void erase_progress() {
    if (progress_is_on_screen.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

spdlog::logger make_logger(const std::string& pattern) {
    spdlog::logger logger("troupe", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
    logger.set_pattern(pattern);
    return logger;
}

void say(spdlog::level::level_enum level, const std::string& message) {
    static spdlog::logger plain = make_logger("%v");
    static spdlog::logger labelled = make_logger("%^%l%$: %v");

    std::string shown;
    std::istringstream lines(message);
    for (std::string line; std::getline(lines, line);) shown.append(shown.empty() ? "" : "\n").append(printable(line));
    erase_progress();
    (level == spdlog::level::info ? plain : labelled).log(level, spdlog::string_view_t(shown));
}

std::string rough_time(double seconds) {
    if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
    if (seconds < 100 * 60) return fmt::format("{:.0f} min", seconds / 60);
    return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

void note(const std::string& message) { say(spdlog::level::info, message); }

void warn(const std::string& message) { say(spdlog::level::warn, message); }

void error(const std::string& message) { say(spdlog::level::err, message); }

void write_output(const std::string& text) {
    erase_progress();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "standard output cannot be written");
    }
}

int terminal_columns() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kUsualColumns;
}

int terminal_rows() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row : kUsualRows;
}

std::optional<std::string> Progress::line(std::uint64_t done, std::uint64_t all) {
    const auto now = std::chrono::steady_clock::now();
    if (done_at_start_ == 0 || done < done_before_) {
        start_ = now;
        done_at_start_ = done;
        last_shown_ = 0;
    }
    done_before_ = done;
    const double seconds = std::chrono::duration<double>(now - start_).count();
    const double pause = redraws_ ? kSecondsBetweenRedraws
                                  : std::clamp(last_shown_, kLeastSecondsBetweenLines, kMostSecondsBetweenLines);
    if (seconds < last_shown_ + pause || done == done_at_start_) return std::nullopt;
    last_shown_ = seconds;

    const double left = seconds * static_cast<double>(all - done) / static_cast<double>(done - done_at_start_);
    return fmt::format("{} of {} {} ({}%), about {} left", done, all, unit_, 100 * done / all, rough_time(left));
}

Watcher console_watcher(const std::string& unit) {
    const bool on_terminal = isatty(STDERR_FILENO) != 0;
    const std::shared_ptr<Progress> progress(new Progress(unit, on_terminal), [](const Progress* ended) {
        delete ended;
        erase_progress();
    });
    const auto show = [=](std::uint64_t done, std::uint64_t all) {
        const std::optional<std::string> line = progress->line(done, all);
        if (line && on_terminal) {
            std::fputs(("\r" + *line + "\x1b[K").c_str(), stderr);
            progress_is_on_screen = true;
        } else if (line) {
            note(*line);
        }
    };
    return {.note = note, .warn = warn, .progress = show};
}

}  // namespace troupe::cli
