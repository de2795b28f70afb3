#pragma once

#include <string>
#include <string_view>

namespace troupe::report {

/// A page in one file, which makes no network request. `json` is one of the kinds of report/page/data.ts.
[[nodiscard]] std::string page_html(std::string_view title, std::string_view json);

}  // namespace troupe::report
