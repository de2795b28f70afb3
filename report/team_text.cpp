#include "report/team_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/names.hpp"
#include "experiments/search/features.hpp"
#include "report/table.hpp"
#include "report/team_map.hpp"
#include "report/words.hpp"

namespace troupe::report {
namespace {

/// The features, then what the query names, then how the games end.
std::vector<std::size_t> shown_statistics(const Roster& roster, const Answer& answer) {
    const std::vector<std::string>& names = roster.statistics;
    std::vector<std::size_t> shown;
    const auto show = [&](const std::string& name) {
        const std::optional<std::size_t> place = find_name(name, names);
        if (place && std::ranges::count(shown, *place) == 0) shown.push_back(*place);
    };
    for (const Feature& feature : answer.axes) show(feature.name);
    for (const std::size_t statistic : answer.statistics) show(names[statistic]);
    show("wins");
    show(roster.fitness);
    for (const Goal& goal : roster.further_goals) show(goal.statistic);
    return shown;
}

std::string elite_table(const Roster& roster, const std::vector<Elite>& elites, const std::vector<std::size_t>& shown) {
    Row header{"id"};
    for (const std::size_t statistic : shown) header.insert(header.end(), {roster.statistics[statistic], "se"});
    std::vector<std::size_t> spreads;
    for (const Goal& goal : roster.further_goals) {
        if (!goal.of_spread) continue;
        spreads.push_back(place_of("statistic", goal.statistic, roster.statistics));
        header.push_back("sd of " + goal.statistic);
    }
    const bool has_confidence = !elites.empty() && elites.front().confidence;
    if (has_confidence) header.emplace_back("confidence");
    header.emplace_back("|");
    for (const std::string& gene : roster.genes) header.push_back(gene);

    std::vector<Row> rows{header};
    for (const Elite& elite : elites) {
        Row& row = rows.emplace_back(Row{std::to_string(elite.id)});
        for (const std::size_t statistic : shown) add_mean(row, elite.stats[statistic], elite.games);
        for (const std::size_t statistic : spreads) row.push_back(figure(elite.stats[statistic].sd));
        if (has_confidence) row.push_back(figure(elite.confidence.value_or(0)) + (elite.is_doubtful() ? "?" : " "));
        row.emplace_back("|");
        for (const double gene : elite.genome) {
            const bool is_tiny = gene != 0 && std::abs(gene) < 0.001;
            row.push_back(is_tiny ? fmt::format("{:.4g}", gene) : fmt::format("{:.3f}", gene));
        }
    }
    return table(rows, false);
}

/// As an argument, which must not be read as an option.
std::string path_word(const std::filesystem::path& path) {
    return (path.native().starts_with('-') ? "./" : "") + shell_word(path.string());
}

}  // namespace

std::string run_text(const Roster& roster, const ArchiveFiles& files, const std::string& program, std::size_t columns) {
    std::string text = headline(roster) + '\n';
    text += team_map(roster.features, on_grid(roster.elites, roster), columns);
    text += fmt::format("\nThe {} is in {}\n", roster.collective, printable(files.json.string()));
    if (!files.csv.empty()) text += fmt::format("and as a table in {}\n", printable(files.csv.string()));
    if (!files.page.empty()) {
        text += fmt::format("Its report, to open in a browser, is {}\n", printable(files.page.string()));
    }
    if (roster.elites.empty()) return text;

    const std::string command = fmt::format("{} team {} --sort {}", shell_word(program), path_word(files.json),
                                            shell_word(roster.features.back().name));
    return text + fmt::format("\nNext, list its elites:\n  {}\n", printable(command));
}

std::string runs_text(std::span<const RunSummary> runs, const std::string& program) {
    std::vector<Row> rows{{"run", "games", "elites", "expected to hold", "QD score"}};
    for (const RunSummary& run : runs) {
        rows.push_back({run.files.json.parent_path().string() + (run.finished ? "" : " (interrupted)"),
                        std::to_string(run.games_played), std::to_string(run.elites),
                        run.expected ? fmt::format("{:.1f}", *run.expected) : "", score_text(run.qd_score)});
    }
    const std::string command = fmt::format("{} compare {}", shell_word(program),
                                            path_word(runs.front().files.json.parent_path().parent_path()));
    return table(rows, true) +
           fmt::format("\nNext, verify them, beside the runs of other configs:\n  {}\n", printable(command));
}

std::string answer_text(const Roster& roster, const Answer& answer, std::size_t columns) {
    const std::vector<std::size_t> shown = shown_statistics(roster, answer);
    std::string text = headline(roster);
    if (roster.elites.empty()) return text;
    if (answer.elites.empty()) {
        return text + "No elite meets the conditions. The nearest:\n\n" + elite_table(roster, answer.nearest, shown);
    }
    if (answer.matches < roster.elites.size()) {
        text += fmt::format("The conditions hold for {}.\n", counted(answer.matches, "elite"));
    }
    const std::size_t mapped = answer.matches - answer.hidden;
    if (answer.axes != roster.features) {
        text += fmt::format("On these axes they fill {}, with {} hidden behind a fitter elite.\n",
                            counted(mapped, "cell"), answer.hidden);
    }
    if (answer.elites.size() < mapped) text += fmt::format("Shown: the {} most different.\n", answer.elites.size());
    return fmt::format(
        "{}\n{}\n{}", text,
        team_map(answer.axes, answer.is_mapped_anew ? answer.elites : on_grid(answer.elites, roster), columns),
        elite_table(roster, answer.elites, shown));
}

}  // namespace troupe::report
