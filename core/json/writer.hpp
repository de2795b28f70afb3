#pragma once

#include <cstdint>
#include <span>
#include <string>

#include <nlohmann/json.hpp>

#include "core/json/reader.hpp"
#include "core/statistics.hpp"

/// How every result is written as JSON.
namespace troupe {

/// A whole number is written without ".0", as a person would in a config.
[[nodiscard]] Json json_number(double value);

/// On one line. Bytes that are not UTF-8, as a path may have, become U+FFFD.
[[nodiscard]] std::string compact(const Json& value);

/// A line for each member, and for each object in a member's list: short enough to read, and kind to diff and grep.
[[nodiscard]] std::string laid_out(const Json& object);

/// Statistic → mean, its standard error over that many games, sd, min and max.
[[nodiscard]] Json stats_json(std::span<const std::string> names, std::span<const Summary> summaries,
                              std::uint64_t games);

}  // namespace troupe
