#include "report/words.hpp"

#include <fmt/format.h>

#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe::report {

std::string figure(double value) { return fmt::format("{:.2f}", value); }

void add_mean(Row& row, const Summary& summary, std::uint64_t games) {
    row.insert(row.end(), {figure(summary.mean), figure(summary.standard_error(games))});
}

std::string headline(const Roster& roster) {
    return fmt::format("A {} of {} for {}, from {}{}.\n", printable(roster.collective), roster.elites.size(),
                       printable(roster.subject), counted(roster.games_played, "game"),
                       roster.finished ? "" : " of an interrupted search");
}

}  // namespace troupe::report
