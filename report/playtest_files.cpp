#include "report/playtest_files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/earlier_files.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "playtest/file.hpp"
#include "report/campaign_text.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"
#include "report/table.hpp"
#include "report/words.hpp"

namespace troupe::report {
namespace {

using playtest::Finding;
using playtest::Playtest;

constexpr std::string_view kPlaytestResult = "playtest.json";
constexpr std::string_view kPlaytestPage = "report.html";
constexpr std::string_view kJunit = "junit.xml";
/// A junit.xml that holds this is a playtest's.
constexpr std::string_view kSuiteName = "troupe playtest";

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
        return fmt::format("<failure type=\"{}\" message=\"{}\">{}{}</failure>", name_of(finding.kind), message,
                           message, evidence);
    }
    if (finding.accepted) return fmt::format("<skipped message=\"accepted: {}\"/>", message);
    return fmt::format("<system-out>{}: {}{}</system-out>", finding.label(), message, evidence);
}

/// A test case for each finding, and one that passes for each kind of finding that there is none of.
std::string test_suite(const Playtest& result, const std::string& name) {
    std::string cases;
    std::size_t count = result.findings.size();
    for (const Finding& finding : result.findings) cases += test_case(result, finding.id(), outcome_of(finding));
    for (std::size_t place = 0; place < playtest::kFindingKinds.size(); ++place) {
        const auto kind = static_cast<playtest::FindingKind>(place);
        if (std::ranges::count(result.findings, kind, &Finding::kind) > 0) continue;
        if (needs_baseline(kind) && !result.baseline) continue;
        if (kind == playtest::FindingKind::out_of_order && name == kSuiteName) continue;
        cases += test_case(result, name_of(kind), "");
        ++count;
    }
    const std::string counts =
        fmt::format(R"(name="{}" tests="{}" failures="{}" errors="0" skipped="{}")", markup_text(name), count,
                    std::ranges::count_if(result.findings, &Finding::fails),
                    std::ranges::count_if(result.findings, &Finding::accepted));
    return fmt::format("  <testsuite {}>\n{}  </testsuite>\n", counts, cases);
}

void write_all(const std::filesystem::path& folder, const std::string& json, const std::string& suites,
               const std::string& page) {
    write_atomically(folder / kPlaytestResult, json);
    write_atomically(
        folder / kJunit,
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n{}</testsuites>\n", suites));
    write_atomically(folder / kPlaytestPage, page);
}

}  // namespace

std::string playtest_text(const Playtest& result, const std::filesystem::path& folder) {
    std::string text =
        fmt::format("{}\n{} played {} each{}.\n", printable(title(result)), counted(result.team.size(), "tester"),
                    counted(result.games, "game"), result.baseline ? " on both" : "");
    if (result.solved && result.solved->verdict == solver::Verdict::winnable) text += result.solved->reason + '\n';
    text += '\n';
    for (const Finding& finding : result.findings) {
        text += fmt::format("{:<9}{}{}\n", finding.label(), printable(finding.message),
                            finding.fails() ? fmt::format("  [{}]", printable(finding.id())) : "");
    }
    if (result.findings.empty()) text += "Nothing was found.\n";
    if (result.baseline) text += '\n' + changes_table(result);
    return text + fmt::format("\nEvidence and replays: {}\n", printable((folder / kPlaytestPage).string()));
}

std::string playtest_html(const Playtest& result) {
    return page_html(title(result), playtest::playtest_json(result, playtest::Detail::page));
}

std::string playtest_text(const playtest::Campaign& campaign, const std::filesystem::path& folder) {
    return campaign_text(campaign, folder / kPlaytestPage);
}

std::string playtest_html(const playtest::Campaign& campaign) {
    return page_html(campaign_title(campaign), playtest::campaign_json(campaign, playtest::Detail::page));
}

OutputFolder playtest_folder(const std::optional<std::filesystem::path>& out, bool overwrite) {
    return OutputFolder::for_results(out, "playtest", [&](const std::string& name) {
        if (overwrite || (name != kPlaytestResult && name != kPlaytestPage && name != kJunit)) return false;
        const std::string mark = fmt::format("\"{}", name == kJunit ? kSuiteName : playtest::kPlaytestFormat);
        return !file_holds(*out / name, name == kPlaytestPage ? playtest::kPageMark : mark);
    });
}

void write_playtest(const Playtest& result, const std::filesystem::path& folder) {
    write_all(folder, playtest_json(result, playtest::Detail::all), test_suite(result, std::string(kSuiteName)),
              playtest_html(result));
}

void write_playtest(const playtest::Campaign& campaign, const std::filesystem::path& folder) {
    std::string suites;
    for (const auto& [name, result] : campaign.levels)
        suites += test_suite(result, fmt::format("{} {}", kSuiteName, name));
    write_all(folder, playtest::campaign_json(campaign, playtest::Detail::all), suites, playtest_html(campaign));
}

}  // namespace troupe::report
