#include "report/words.hpp"

#include <fmt/format.h>

#include "core/names.hpp"
#include "experiments/detail/phrases.hpp"

namespace troupe::report {

std::string counted(std::uint64_t count, std::string_view noun) { return detail::counted(count, noun); }

std::string figure(double value) { return fmt::format("{:.2f}", value); }

void add_mean(Row& row, const Summary& summary, std::uint64_t games) {
    row.insert(row.end(), {figure(summary.mean), figure(summary.standard_error(games))});
}

std::string headline(const Team& team) {
    const std::vector<std::string>& levels = team.config.levels;
    return fmt::format("A team of {} for {}, level{} {}, from {}{}.\n", team.elites.size(), printable(team.config.game),
                       levels.size() == 1 ? "" : "s", printable(fmt::to_string(fmt::join(levels, ", "))),
                       counted(team.games_played, "game"), team.finished ? "" : " of an interrupted search");
}

}  // namespace troupe::report
