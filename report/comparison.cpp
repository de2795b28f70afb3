#include "report/comparison.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "core/spread.hpp"
#include "experiments/search/plan_json.hpp"
#include "report/html.hpp"
#include "report/table.hpp"
#include "report/words.hpp"

namespace troupe::report {
namespace {

using compare::Comparison, compare::Contrast, compare::Group, compare::Worth;

/// With fewer seeds on either side, not even a clean sweep is rarer than one in twenty.
constexpr std::size_t kLeastTellingSeeds = 4;

/// Over the seeds.
struct SeedBand {
    double median = 0;
    double low = 0;
    double high = 0;

    explicit SeedBand(const std::vector<double>& values, double scale = 1)
        : median(scale * percentile(values, 0.5)),
          low(scale * std::ranges::min(values)),
          high(scale * std::ranges::max(values)) {}

    [[nodiscard]] Json json() const { return {{"median", median}, {"low", low}, {"high", high}}; }
    [[nodiscard]] std::string range() const { return fmt::format("{} to {}", score_text(low), score_text(high)); }
};

double games_at(const Group& group, std::size_t back) {
    std::vector<double> games;
    for (const compare::Entrant& run : group.runs)
        games.push_back(static_cast<double>(run.stages[run.stages.size() - 1 - back].games));
    return percentile(games, 0.5);
}

std::string method_of(const Comparison& comparison) {
    const Roster& map = comparison.map;
    std::string text = fmt::format("Every elite played {}. The map is {} in {:.0f} cells, and the fitness is {}.",
                                   counted(comparison.games, "fresh game"), fmt::join(names_of(map.features), " × "),
                                   comparison.cells, fitness_phrase(map));
    if (!comparison.is_one_map) text += " These are the first run's; some of the others searched on another map.";
    return text;
}

std::string caveat_of(const Comparison& comparison) {
    const auto is_small = [](const Group& group) { return group.runs.size() < kLeastTellingSeeds; };
    if (comparison.groups.size() < 2 || std::ranges::none_of(comparison.groups, is_small)) return "";
    return fmt::format("A rank test can show little with fewer than {} seeds for each config.", kLeastTellingSeeds);
}

Json test_json(const RankTest& test) { return {{"superiority", test.superiority}, {"p", test.p}}; }

/// Without the paths of the runs, since a page is shared.
Json figures_json(const Comparison& comparison) {
    Json json = {{"games", comparison.games},
                 {"features", features_json(comparison.map.features)},
                 {"fitness", goal_json({comparison.map.fitness, comparison.map.minimise, comparison.map.worst})},
                 {"cells", json_number(comparison.cells)},
                 {"groups", Json::array()},
                 {"tests", Json::array()}};
    for (const Group& group : comparison.groups) {
        Json& own = json["groups"].emplace_back(Json{{"label", group.label}});
        for (std::size_t back = group.stages(); back-- > 0;) {
            own["curve"].push_back(
                {{"games", json_number(games_at(group, back))},
                 {"qd_score", SeedBand(group.values(&Worth::qd_score, back)).json()},
                 {"coverage", SeedBand(group.values(&Worth::cells, back), 1 / comparison.cells).json()}});
        }
        for (const compare::Entrant& run : group.runs) {
            const auto [games, qd_score, cells] = run.stages.back();
            own["runs"].push_back({{"seed", run.seed},
                                   {"games", games},
                                   {"qd_score", qd_score},
                                   {"cells", json_number(cells)},
                                   {"coverage", cells / comparison.cells}});
        }
    }
    for (const auto& [first, second, qd_score, cells] : comparison.contrasts) {
        json["tests"].push_back(
            {{"first", first}, {"second", second}, {"qd_score", test_json(qd_score)}, {"coverage", test_json(cells)}});
    }
    return json;
}

std::string groups_table(const Comparison& comparison) {
    std::vector<Row> rows{{"config", "seeds", "games", "QD score", "range", "% of cells", "range"}};
    for (std::size_t number = 0; const Group& group : comparison.groups) {
        for (std::size_t back = 0; back < group.stages(); ++back) {
            const SeedBand score(group.values(&Worth::qd_score, back));
            const SeedBand share(group.values(&Worth::cells, back), 100 / comparison.cells);
            rows.push_back({back == 0 ? fmt::format("{}. {}", ++number, group.label) : "",
                            back == 0 ? std::to_string(group.runs.size()) : "",
                            fmt::format("{:.0f}", games_at(group, back)), score_text(score.median), score.range(),
                            score_text(share.median), share.range()});
        }
    }
    return table(rows, true);
}

std::string tests_table(const Comparison& comparison) {
    std::vector<Row> rows{{"configs", "higher QD score", "p", "more cells", "p"}};
    for (const Contrast& contrast : comparison.contrasts) {
        Row& row = rows.emplace_back(Row{fmt::format("{} and {}", contrast.first + 1, contrast.second + 1)});
        for (const auto& [superiority, p] : {contrast.qd_score, contrast.cells}) {
            const std::size_t leader = superiority > 0.5 ? contrast.first : contrast.second;
            row.push_back(superiority == 0.5
                              ? "neither"
                              : fmt::format("{} in {:.0f}%", leader + 1, 100 * std::max(superiority, 1 - superiority)));
            row.push_back(fmt::format("{:.2g}", p));
        }
    }
    return table(rows, true);
}

}  // namespace

std::string comparison_text(const Comparison& comparison, const std::filesystem::path& page) {
    std::string text =
        fmt::format("{}\nThe figures are medians over the seeds, at the end and at earlier stages.\n\n{}",
                    printable(method_of(comparison)), groups_table(comparison));
    if (!comparison.contrasts.empty()) {
        text +=
            "\nWhich ends higher, and in what share of the pairs of runs (Mann-Whitney, with Holm's correction):\n\n" +
            tests_table(comparison);
    }
    if (const std::string caveat = caveat_of(comparison); !caveat.empty()) text += '\n' + caveat + '\n';
    return text + fmt::format("\nThe curves, to open in a browser, are in {}\n", printable(page.string()));
}

std::string comparison_json(const Comparison& comparison, const std::filesystem::path& page) {
    Json json = figures_json(comparison);
    for (std::size_t group = 0; group < comparison.groups.size(); ++group) {
        for (std::size_t run = 0; const compare::Entrant& entrant : comparison.groups[group].runs)
            json["groups"][group]["runs"][run++]["archive"] = entrant.file.string();
    }
    json["report"] = page.string();
    return laid_out(json);
}

std::string comparison_html(const Comparison& comparison) {
    Json page = {{"format", kComparisonMark}, {"method", method_of(comparison)}, {"caveat", caveat_of(comparison)}};
    page.update(figures_json(comparison));
    return page_html("A comparison of searches", compact(page));
}

}  // namespace troupe::report
