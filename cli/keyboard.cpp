#include "cli/keyboard.hpp"

#include <array>
#include <cctype>

#include <poll.h>
#include <unistd.h>

namespace troupe::cli {

Keyboard::Keyboard(const StopToken& stop) : stop_(stop), gentle_(stop) {
    termios mode{};
    if (tcgetattr(STDIN_FILENO, &mode) != 0) return;
    before_ = mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

Keyboard::~Keyboard() {
    if (before_)
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &*before_);  // keys that were pressed too late must not reach the shell
}

std::optional<char> Keyboard::next_byte() {
    constexpr int kNapMilliseconds = 50;
    for (pollfd input{STDIN_FILENO, POLLIN}; poll(&input, 1, kNapMilliseconds) <= 0;) stop_.throw_if_requested();
    char byte = 0;
    return read(STDIN_FILENO, &byte, 1) == 1 ? std::optional(byte) : std::nullopt;
}

std::optional<std::string> Keyboard::next() {
    constexpr char kEscape = '\x1b';
    std::optional<char> byte = next_byte();
    const bool is_escaped = byte == kEscape;
    while (byte == kEscape) byte = next_byte();
    if (!byte) return std::nullopt;
    if (!is_escaped || (byte != '[' && byte != 'O'))
        return std::string(1, static_cast<char>(std::tolower(static_cast<unsigned char>(*byte))));

    // A control sequence has parameters, and then one final character.
    do {
        byte = next_byte();
    } while (byte && *byte < '@');
    constexpr std::array kArrows{"up", "down", "right", "left"};
    return byte && *byte >= 'A' && *byte <= 'D' ? kArrows.at(static_cast<std::size_t>(*byte - 'A')) : "";
}

}  // namespace troupe::cli
