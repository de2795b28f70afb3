#include "report/playtest_files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/names.hpp"
#include "experiments/playtest/file.hpp"
#include "experiments/playtest/from_files.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"
#include "report/table.hpp"
#include "report/words.hpp"

namespace troupe::report {
namespace {

using playtest::Finding;
using playtest::Playtest;

std::string label(const Finding& finding) {
    return finding.accepted ? "accepted" : playtest::kSeverityNames.at(static_cast<std::size_t>(finding.severity));
}

std::string title(const Playtest& result) {
    std::string text = fmt::format("{}: {}", result.passes() ? "PASS" : "FAIL", result.level.level);
    if (!result.baseline) return text;
    const playtest::Side& baseline = *result.baseline;
    if (baseline.game == result.level.game) return fmt::format("{} against {}", text, baseline.level);
    return fmt::format("{} in {} against {} in {}", text, result.level.game, baseline.level, baseline.game);
}

std::string changes_table(const Playtest& result) {
    std::vector<Row> rows{{"the team", "before", "after", "change, from", "to", ""}};
    for (const playtest::Change& change : result.changes) {
        if (change.tester) continue;
        rows.push_back({change.measure, figure(change.before), figure(change.after), figure(change.low),
                        figure(change.high), playtest::kWeightNames.at(static_cast<std::size_t>(change.weight))});
    }
    return table(rows, true);
}

std::string test_case(const Playtest& result, const std::string& name, const std::string& inside) {
    return fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n", markup_text(result.level.level),
                       markup_text(name), inside);
}

std::string outcome_of(const Finding& finding) {
    const std::string message = markup_text(finding.message);
    std::string evidence;
    for (const std::string& sentence : finding.evidence) evidence += '\n' + markup_text(sentence);
    if (finding.fails()) {
        return fmt::format("<failure type=\"{}\" message=\"{}\">{}{}</failure>", markup_text(finding.kind), message,
                           message, evidence);
    }
    if (finding.accepted) return fmt::format("<skipped message=\"accepted: {}\"/>", message);
    return fmt::format("<system-out>{}: {}{}</system-out>", label(finding), message, evidence);
}

}  // namespace

std::string playtest_text(const Playtest& result, const std::filesystem::path& folder) {
    std::string text =
        fmt::format("{}\n{} played {} each{}.\n\n", printable(title(result)), counted(result.team.size(), "tester"),
                    counted(result.games, "game"), result.baseline ? " on both" : "");
    for (const Finding& finding : result.findings) {
        text += fmt::format("{:<9}{}{}\n", label(finding), printable(finding.message),
                            finding.fails() ? fmt::format("  [{}]", printable(finding.id())) : "");
    }
    if (result.findings.empty()) text += "Nothing was found.\n";
    if (result.baseline) text += '\n' + changes_table(result);
    return text + fmt::format("\nEvidence and replays: {}\n", printable((folder / "report.html").string()));
}

std::string playtest_html(const Playtest& result) {
    return page_html(title(result), playtest::playtest_json(result, playtest::Detail::page));
}

std::string playtest_junit(const Playtest& result) {
    std::string cases;
    std::size_t count = result.findings.size();
    for (const Finding& finding : result.findings) cases += test_case(result, finding.id(), outcome_of(finding));
    for (const std::string& kind : playtest::kFindingKinds) {
        if (std::ranges::count(result.findings, kind, &Finding::kind) > 0) continue;
        const bool needs_baseline = kind == "edit" || kind == "changed" || kind == "unclear" || kind == "rule_lost";
        if (needs_baseline && !result.baseline) continue;
        cases += test_case(result, kind, "");
        ++count;
    }
    const std::string counts =
        fmt::format(R"(name="{}" tests="{}" failures="{}" errors="0" skipped="{}")", playtest::kSuiteName, count,
                    std::ranges::count_if(result.findings, &Finding::fails),
                    std::ranges::count_if(result.findings, &Finding::accepted));
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite {}>\n{}  </testsuite>\n</testsuites>\n",
        counts, cases);
}

}  // namespace troupe::report
