#include "report/play_text.hpp"

#include <array>

#include <fmt/format.h>

#include "arena/footage.hpp"
#include "core/json/writer.hpp"
#include "report/words.hpp"

namespace troupe::report {
namespace {

double per_second(std::uint64_t count, const Cost& cost) {
    return cost.cpu_seconds > 0 ? static_cast<double>(count) / cost.cpu_seconds : 0;
}

std::string hex(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string hash_of_all(const std::vector<BenchRow>& rows) {
    std::uint64_t hash = 0;
    for (const BenchRow& row : rows) hash = derive(hash, row.hash);
    return hex(hash);
}

Json games_json(const std::vector<std::string>& statistics, const Tally& tally, const Cost& cost) {
    return {{"games", tally.games()},
            {"stats", stats_json(statistics, tally.summaries(), tally.games())},
            {"search", {{"iterations", cost.iterations}, {"steps", cost.steps}, {"cpu_seconds", cost.cpu_seconds}}}};
}

}  // namespace

std::string solo_text(const SoloResult& result) {
    std::vector<Row> rows{{counted(result.tally.games(), "game"), "mean", "se", "sd", "min", "max"}};
    const std::vector<Summary> summaries = result.tally.summaries();
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        const auto& [mean, sd, min, max] = summaries[i];
        const double se = summaries[i].standard_error(result.tally.games());
        rows.push_back({result.statistics[i], figure(mean), figure(se), figure(sd), figure(min), figure(max)});
    }
    const Cost& cost = result.tally.cost();
    return fmt::format("{}\nThe agent looked ahead with {} and {}, in {:.2f} CPU seconds.\n", table(rows, true),
                       counted(cost.iterations, "iteration"), counted(cost.steps, "step"), cost.cpu_seconds);
}

std::string gameplay_text(std::span<const authors::PlayedLevel> levels) {
    std::string text;
    for (const auto& [level, result] : levels) {
        text += fmt::format("{}Level {}\n\n{}", text.empty() ? "" : "\n", printable(level), solo_text(result));
    }
    return text;
}

std::string solo_json(const SoloResult& result) {
    return laid_out(games_json(result.statistics, result.tally, result.tally.cost()));
}

std::string gameplay_json(std::span<const authors::PlayedLevel> levels) {
    Tally all;
    Cost cost;
    Json rows = Json::array();
    for (const auto& [level, result] : levels) {
        const Tally& tally = result.tally;
        if (tally.games() > 0) all.add(tally.without_visits());  // the levels may differ in size
        cost.iterations += tally.cost().iterations;
        cost.steps += tally.cost().steps;
        cost.cpu_seconds += tally.cost().cpu_seconds;
        rows.push_back({{"level", level},
                        {"games", tally.games()},
                        {"stats", stats_json(result.statistics, tally.summaries(), tally.games())}});
    }
    Json json = games_json(levels.front().result.statistics, all, cost);
    json["levels"] = rows;
    return laid_out(json);
}

std::string replay_text(const ReplayResult& result) {
    constexpr std::array<std::string_view, 3> kWords{"Still running", "Won", "Lost"};
    return fmt::format("{} after {}, with a score of {}.\n", kWords[static_cast<std::size_t>(result.outcome)],
                       counted(result.ticks, "tick"), result.score);
}

std::string replay_json(const ReplayResult& result) {
    return compact(
               {{"ticks_played", result.ticks}, {"score", result.score}, {"outcome", outcome_name(result.outcome)}}) +
           '\n';
}

namespace {

/// Two digits are all that a timing is good for.
double suggested_cost(const Audit& audit) {
    return std::max(1.0, std::stod(fmt::format("{:.1e}", audit.step_microseconds)));
}

std::string audit_text(const Audit& audit) {
    std::string text;
    for (const Audit::Test& test : audit.tests)
        text += fmt::format("{}: in {} of {}.\n", test.claim, test.passed, counted(test.tried, test.unit));
    if (!audit.repeats) text += "A win will be shown as a recording, and not as a proof.\n";
    text += audit.why_no_proofs.empty()
                ? "Levels can be proved impossible, and so can the fewest moves and soft locks be found.\n"
                : fmt::format("Nothing can be proved impossible, nor the fewest moves or soft locks found, as {}.\n",
                              audit.why_no_proofs);
    return text + fmt::format(
                      "It takes {:.0f} steps a second, one to a message. Its file has \"step_microseconds\": {}, "
                      "and this machine suggests {}.\n",
                      1e6 / suggested_cost(audit), audit.declared_microseconds, suggested_cost(audit));
}

Json audit_json(const Audit& audit) {
    Json json{{"repeats", audit.repeats},
              {"can_prove", audit.why_no_proofs.empty()},
              {"step_microseconds", json_number(suggested_cost(audit))}};
    for (const Audit::Test& test : audit.tests)
        json["tests"][test.name] = {{"tried", test.tried}, {"passed", test.passed}};
    return json;
}

}  // namespace

std::string check_text(const CheckResult& result) {
    std::string text = result.audit ? audit_text(*result.audit) : "";
    for (const Flaw& flaw : result.flaws) text += flaw.message + '\n';
    return text + fmt::format("Loaded, with {} and {}.\n", counted(result.warnings.size(), "warning"),
                              counted(result.flaws.size(), "finding"));
}

std::string check_json(const CheckResult& result) {
    Json findings = Json::array();
    for (const Flaw& flaw : result.flaws) findings.push_back({{"kind", flaw.kind_name()}, {"message", flaw.message}});
    Json json{{"game", result.game},
              {"level", result.level ? Json(*result.level) : Json()},
              {"warnings", result.warnings},
              {"findings", findings}};
    if (result.audit) json["audit"] = audit_json(*result.audit);
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';  // a file's name need not be UTF-8
}

std::string bench_json(const std::vector<BenchRow>& rows) {
    Json json{{"hash", hash_of_all(rows)}};
    for (const auto& [played, cost, hash] : rows) {
        json["games"].push_back({{"game", played.game},
                                 {"level", played.level},
                                 {"iterations", cost.iterations},
                                 {"steps", cost.steps},
                                 {"cpu_seconds", cost.cpu_seconds},
                                 {"iterations_per_second", per_second(cost.iterations, cost)},
                                 {"hash", hex(hash)}});
    }
    return compact(json) + '\n';
}

std::string bench_text(const std::vector<BenchRow>& rows) {
    std::string text = fmt::format("{:>14}  {:>12}  {:<16}  {}\n", "iterations/s", "steps/s", "hash", "game and level");
    for (const auto& [played, cost, hash] : rows) {
        text += fmt::format("{:14.0f}  {:12.0f}  {}  {} {}\n", per_second(cost.iterations, cost),
                            per_second(cost.steps, cost), hex(hash), printable(played.game), printable(played.level));
    }
    return text + fmt::format("Speeds are for one second of CPU time.\nhash {}\n", hash_of_all(rows));
}

}  // namespace troupe::report
