#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "experiments/search/roster.hpp"
#include "report/table.hpp"

/// Phrases that several results share.
namespace troupe::report {

[[nodiscard]] std::string figure(double value);

/// Adds two entries: the mean of that many games, and its standard error.
void add_mean(Row& row, const Summary& summary, std::uint64_t games);

/// A line that says which team this is.
[[nodiscard]] std::string headline(const Roster& roster);

}  // namespace troupe::report
