#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "core/stop.hpp"

namespace troupe::cli {

/// Whether standard output is a terminal that can be drawn on.
[[nodiscard]] bool has_screen();
/// The same, unless NO_COLOR is set to anything.
[[nodiscard]] bool has_colour();

/// Takes over the terminal, and gives it back as it was, also after Ctrl-C.
class Screen {
public:
    explicit Screen(const StopToken& stop);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    /// Draws the lines over the last ones, and leaves them for that long. Throws Interrupted if the user asks.
    void show(const std::vector<std::string>& lines, double seconds);

private:
    StopToken stop_;
    GentleStop gentle_;
    std::chrono::steady_clock::time_point due_ = std::chrono::steady_clock::now();
};

}  // namespace troupe::cli
