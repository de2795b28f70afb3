#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/output_folder.hpp"

namespace troupe::explorer {
struct Survey;
}

namespace troupe::report {

/// What the page of any survey holds, so that a later survey knows it as an earlier edition.
inline constexpr std::string_view kSurveyPageMark = R"({"format":"troupe-survey-page",)";

/// The SurveyPage of report/page/data.ts. Its size is bounded, whatever the level and the panel.
[[nodiscard]] std::string survey_page_json(const explorer::Survey& survey);

[[nodiscard]] std::string survey_html(const explorer::Survey& survey);

/// `out`, or else a new folder under runs/. An earlier survey there will be replaced; any other file only with
/// `overwrite`. Throws InputError.
[[nodiscard]] OutputFolder survey_folder(const std::optional<std::filesystem::path>& out, bool overwrite);

/// Writes survey.json and report.html.
void write_survey(const explorer::Survey& survey, const std::filesystem::path& folder);

}  // namespace troupe::report
