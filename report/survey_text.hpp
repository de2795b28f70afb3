#pragma once

#include <filesystem>
#include <string>

#include "playtest/survey/survey.hpp"

namespace troupe::report {

/// For a terminal: each explorer's means, what nobody found, and where the page is.
[[nodiscard]] std::string survey_text(const explorer::Survey& survey, const std::filesystem::path& folder);

}  // namespace troupe::report
