#include "report/words.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/names.hpp"
#include "core/text.hpp"
#include "experiments/search/qd_score.hpp"

namespace troupe::report {

std::string figure(double value) { return fmt::format("{:.2f}", value); }

std::string score_text(double score) {
    constexpr double kLeastWhole = 100;
    return score < kLeastWhole ? fmt::format("{:.3g}", score) : fmt::format("{:.0f}", score);
}

void add_mean(Row& row, const Summary& summary, std::uint64_t games) {
    row.insert(row.end(), {figure(summary.mean), figure(summary.standard_error(games))});
}

std::string headline(const Roster& roster) {
    const std::optional<double> expected = expected_to_hold(roster.elites);
    std::string first =
        fmt::format("A {} of {} for {}, from {}{}.\n", printable(roster.collective), roster.elites.size(),
                    printable(roster.subject), counted(roster.games_played, "game"),
                    roster.finished ? "" : " of an interrupted search");
    if (!expected) return first;
    const auto doubtful = std::ranges::count_if(roster.elites, &Elite::is_doubtful);
    return first + fmt::format("Expected to hold their cell: {:.1f}. Doubtful: {}.\n", *expected, doubtful);
}

}  // namespace troupe::report
