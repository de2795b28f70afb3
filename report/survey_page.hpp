#pragma once

#include <string>
#include <string_view>

namespace troupe::explorer {
struct Survey;
}

namespace troupe::report {

/// What the page of any survey holds, so that a later survey knows it as an earlier edition.
inline constexpr std::string_view kSurveyPageMark = R"({"format":"troupe-survey-page",)";

/// The SurveyPage of report/page/data.ts. Its size is bounded, whatever the level and the panel.
[[nodiscard]] std::string survey_page_json(const explorer::Survey& survey);

[[nodiscard]] std::string survey_html(const explorer::Survey& survey);

}  // namespace troupe::report
