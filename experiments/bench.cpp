#include "experiments/bench.hpp"

#include <bit>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/interruption.hpp"
#include "core/names.hpp"

namespace troupe {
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

}  // namespace

std::vector<BenchCase> builtin_cases() {
    std::vector<BenchCase> cases;
    for (const BuiltinGame& game : builtin_games()) cases.push_back({game.name, "0"});
    return cases;
}

std::vector<BenchRow> run_bench(const std::vector<BenchCase>& cases, const Solo& solo, const Means& means) {
    Executor executor(means.threads);
    std::vector<BenchRow> rows;
    for (const BenchCase& played : cases) {
        // A measure of speed is of the engine that a long job would get.
        const Arena arena = make_vgdl_arena(find_sources(played.game, played.level, {}),
                                            {.strict = means.strict,
                                             .engine = means.engine,
                                             .planned_effort = std::numeric_limits<double>::infinity(),
                                             .warn = means.watcher.warn,
                                             .note = means.watcher.note});
        std::uint64_t hash = 0;
        const auto absorb = [&](std::uint64_t /*game*/, const Result& result) {
            for (const Action action : result.recording.actions) hash = derive(hash, action);
            for (const double value : result.statistics) hash = derive(hash, std::bit_cast<std::uint64_t>(value));
        };
        const SoloResult result = play_solo(solo, arena, executor, {.warn = means.watcher.warn}, absorb);
        if (result.tally.games() < solo.games) throw Interrupted();
        rows.push_back({played, result.tally.cost(), hash});
    }
    return rows;
}

std::string bench_json(const std::vector<BenchRow>& rows) {
    nlohmann::ordered_json json{{"hash", hash_of_all(rows)}};
    for (const auto& [played, cost, hash] : rows) {
        json["games"].push_back({{"game", played.game},
                                 {"level", played.level},
                                 {"iterations", cost.iterations},
                                 {"steps", cost.steps},
                                 {"cpu_seconds", cost.cpu_seconds},
                                 {"iterations_per_second", per_second(cost.iterations, cost)},
                                 {"hash", hex(hash)}});
    }
    return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

std::string bench_text(const std::vector<BenchRow>& rows) {
    std::string text = fmt::format("{:>14}  {:>12}  {:<16}  {}\n", "iterations/s", "steps/s", "hash", "game and level");
    for (const auto& [played, cost, hash] : rows) {
        text += fmt::format("{:14.0f}  {:12.0f}  {}  {} {}\n", per_second(cost.iterations, cost),
                            per_second(cost.steps, cost), hex(hash), printable(played.game), printable(played.level));
    }
    return text + fmt::format("Speeds are for one second of CPU time.\nhash {}\n", hash_of_all(rows));
}

}  // namespace troupe
