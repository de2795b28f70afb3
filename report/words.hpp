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
/// A fitness may be in any unit, so a small score keeps three digits.
[[nodiscard]] std::string score_text(double score);

/// Adds two entries: the mean of that many games, and its standard error.
void add_mean(Row& row, const Summary& summary, std::uint64_t games);

/// A line that says which team this is, and one on how much of it holds if that is known.
[[nodiscard]] std::string headline(const Roster& roster);

}  // namespace troupe::report
