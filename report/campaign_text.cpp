#include "report/campaign_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/names.hpp"
#include "core/text.hpp"
#include "report/table.hpp"

namespace troupe::report {

std::string campaign_title(const playtest::Campaign& campaign) {
    const std::string levels = counted(campaign.levels.size(), "level");
    const auto failed =
        std::ranges::count_if(campaign.levels, [](const auto& level) { return !level.playtest.passes(); });
    return failed == 0 ? "PASS: " + levels : fmt::format("FAIL: {} of {}", failed, levels);
}

std::string campaign_text(const playtest::Campaign& campaign, const std::filesystem::path& page) {
    std::vector<Row> rows{{"level", "verdict", "can be won", "fewest moves", "wins", "deaths", "difficulty"}};
    std::string findings;
    for (const auto& [name, result] : campaign.levels) {
        const playtest::Solved& solved = result.solved.value();
        const bool wins = solved.verdict == solver::Verdict::winnable;
        rows.push_back({name, result.passes() ? "pass" : "FAIL",
                        wins                                            ? "yes"
                        : solved.verdict == solver::Verdict::unwinnable ? "no"
                                                                        : "unknown",
                        wins ? fmt::format("{}{}", solved.is_shortest ? "" : "<= ", solved.moves) : "-",
                        std::to_string(solved.wins), std::to_string(solved.deaths),
                        solved.difficulty ? fmt::format("{:.1f}", *solved.difficulty) : "-"});
        for (const playtest::Finding& finding : result.findings) {
            using enum playtest::FindingKind;
            const bool follows = solved.wins == 0 && (finding.kind == unreached || finding.kind == unvisited);
            if (finding.severity == playtest::Severity::note || follows) continue;
            findings +=
                fmt::format("{:<9}{}: {}{}\n", finding.label(), printable(name), printable(finding.message),
                            finding.fails() ? fmt::format("  [{}/{}]", printable(name), printable(finding.id())) : "");
        }
    }
    const playtest::Playtest& first = campaign.levels.at(0).playtest;
    return fmt::format("{}\nWins and deaths are of {} a level, by {}.\n\n{}{}{}\nThe curve, evidence and replays: {}\n",
                       campaign_title(campaign), counted(first.team.size() * first.games, "game"),
                       counted(first.team.size(), "tester"), table(rows, true), findings.empty() ? "" : "\n", findings,
                       printable(page.string()));
}

}  // namespace troupe::report
