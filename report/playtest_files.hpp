#pragma once

#include <filesystem>
#include <string>

#include "experiments/playtest/playtest.hpp"

namespace troupe::report {

/// The short summary for a terminal. `folder` holds the files.
[[nodiscard]] std::string playtest_text(const playtest::Playtest& result, const std::filesystem::path& folder);

[[nodiscard]] std::string playtest_html(const playtest::Playtest& result);

/// A test case for each finding, and one that passes for each kind of finding that there is none of.
[[nodiscard]] std::string playtest_junit(const playtest::Playtest& result);

}  // namespace troupe::report
