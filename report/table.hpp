#pragma once

#include <string>
#include <vector>

namespace troupe::report {

using Row = std::vector<std::string>;

/// The rows as lines of aligned columns: the first to the left if `names_first`, all others to the right.
/// Control characters are shown as escapes.
[[nodiscard]] std::string table(const std::vector<Row>& rows, bool names_first, std::size_t gap = 2);

}  // namespace troupe::report
