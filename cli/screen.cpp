#include "cli/screen.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <thread>

#include <unistd.h>

#include "cli/console.hpp"

namespace troupe::cli {
namespace {

// The alternate screen, no cursor, and no wrapping of long lines; and back.
constexpr const char* kEnter = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr const char* kLeave = "\x1b[?7h\x1b[?25h\x1b[?1049l";

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

bool has_screen() { return isatty(STDOUT_FILENO) != 0 && variable("TERM") != "dumb"; }

bool has_colour() { return has_screen() && variable("NO_COLOR").empty(); }

Screen::Screen(const StopToken& stop) : stop_(stop), gentle_(stop) { write_output(kEnter); }

Screen::~Screen() {
    std::fputs(kLeave, stdout);  // not write_output(), which may throw
    std::fflush(stdout);
}

void Screen::show(const std::vector<std::string>& lines, double seconds) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds kLongestNap{50};

    std::string text;
    for (const std::string& line : lines) text += (text.empty() ? "\x1b[H" : "\r\n") + ("\x1b[K" + line);
    write_output(text + (std::ssize(lines) < terminal_rows() ? "\r\n\x1b[J" : ""));

    // After a delay it goes on from now, and does not race to catch up.
    due_ = std::max(Clock::now(),
                    due_ + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds)));
    while (!stop_.requested() && Clock::now() < due_)
        std::this_thread::sleep_until(std::min(due_, Clock::now() + kLongestNap));
    stop_.throw_if_requested();
}

}  // namespace troupe::cli
