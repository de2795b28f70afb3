#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/vgdl/lint.hpp"

namespace troupe {

struct CheckRequest {
    std::string game;  ///< as for find_sources, relative to the working directory
    std::optional<std::string> level;
    bool strict = false;  ///< a warning is an InputError; a finding never is
    /// Hears each warning, even if an error follows, which it may explain.
    std::function<void(const std::string&)> warn = [](const std::string&) {};
};

struct CheckResult {
    std::string game;  ///< as messages name it
    std::optional<std::string> level;
    std::vector<std::string> warnings;    ///< what was ignored or guessed in reading the files
    std::vector<vgdl::Finding> findings;  ///< the lints', and idle_behaviour
};

/// Throws InputError if the files cannot be played.
[[nodiscard]] CheckResult check_files(const CheckRequest& request);

[[nodiscard]] std::string check_text(const CheckResult& result);
[[nodiscard]] std::string check_json(const CheckResult& result);

}  // namespace troupe
