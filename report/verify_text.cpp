#include "report/verify_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/names.hpp"
#include "report/table.hpp"
#include "report/words.hpp"

namespace troupe::report {
namespace {

std::string cell_text(const qd::Cell& cell) { return fmt::to_string(fmt::join(cell, ",")); }

std::string whereabouts(const Retrial& retrial) {
    if (retrial.stayed) return "stayed";
    return (retrial.within_two_se ? "near, in " : "moved to ") + cell_text(retrial.cell);
}

std::string retrial_table(const Roster& roster, const Verification& verification) {
    std::vector<std::string> shown;
    for (const Feature& feature : roster.features) shown.push_back(feature.name);
    if (!find_name(roster.fitness, shown)) shown.push_back(roster.fitness);

    // What only a retest measures has nothing claimed beside it.
    std::vector<std::string> fresh_only;
    for (const std::string& name : verification.statistics) {
        if (roster.texts.empty() || find_name(name, roster.statistics)) continue;
        fresh_only.push_back(name);
    }

    std::vector<Row> rows{{"", ""}, {"id", "cell"}};
    for (const std::string& name : shown) {
        rows[0].insert(rows[0].end(), {name, "", "", ""});
        rows[1].insert(rows[1].end(), {"claimed", "se", "fresh", "se"});
    }
    for (const std::string& name : fresh_only) {
        rows[0].insert(rows[0].end(), {name, ""});
        rows[1].insert(rows[1].end(), {"fresh", "se"});
    }
    for (std::size_t i = 0; i < roster.elites.size(); ++i) {
        const Elite& elite = roster.elites[i];
        const Retrial& retrial = verification.retrials[i];
        Row& row = rows.emplace_back(Row{std::to_string(elite.id), cell_text(elite.cell)});
        for (const std::string& name : shown) {
            const std::optional<std::size_t> claimed = find_name(name, roster.statistics);
            add_mean(row, claimed ? elite.stats[*claimed] : Summary{elite.fitness}, elite.games);
            add_mean(row, retrial.stats[find_name(name, verification.statistics).value()], verification.games);
        }
        for (const std::string& name : fresh_only)
            add_mean(row, retrial.stats[find_name(name, verification.statistics).value()], verification.games);
        row.push_back(whereabouts(retrial));
    }
    return table(rows, false);
}

}  // namespace

std::string verification_text(const Roster& roster, const Verification& verification) {
    if (roster.elites.empty()) return headline(roster);
    return fmt::format(
        "{}\n{}\nOn {} each, {} of {} stayed in their cell, and {} within two standard errors of it.\n"
        "{}They hold {}. The QD score is {}, where {} was claimed.\n",
        headline(roster), retrial_table(roster, verification),
        counted(verification.games * verification.games_at_once, "fresh game"), verification.stayed,
        counted(roster.elites.size(), "elite"), verification.within_two_se,
        verification.expected ? fmt::format("The archive predicted that {:.1f} would stay. ", *verification.expected)
                              : "",
        counted(verification.cells, "different cell"), score_text(verification.corrected_qd_score),
        score_text(verification.claimed_qd_score));
}

}  // namespace troupe::report
