#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json/reader.hpp"
#include "core/statistics.hpp"

/// Reading what all result files have in common.
namespace troupe {

/// Refuses a file of another format, or of a version after `newest`. `what` is "an archive", and `command` writes one.
void check_format(const JsonField& root, std::string_view format, std::uint64_t newest, std::string_view what,
                  std::string_view command);

/// Reads what stats_json() wrote.
[[nodiscard]] std::vector<Summary> read_stats(const JsonField& field, std::span<const std::string> names);

}  // namespace troupe
