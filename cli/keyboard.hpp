#pragma once

#include <optional>
#include <string>

#include <termios.h>

#include "core/stop.hpp"

namespace troupe::cli {

/// Reads standard input key by key. A terminal is given back as it was, also after Ctrl-C.
class Keyboard {
public:
    explicit Keyboard(const StopToken& stop);
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;
    ~Keyboard();

    /// A letter in lower case, another character, or "up", "down", "left" or "right". It is empty for any other key,
    /// and there is nothing at the end of the input. Throws Interrupted if the user asks.
    [[nodiscard]] std::optional<std::string> next();

private:
    [[nodiscard]] std::optional<char> next_byte();

    StopToken stop_;
    GentleStop gentle_;
    std::optional<termios> before_;
};

}  // namespace troupe::cli
